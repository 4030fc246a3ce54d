#pragma once

#include "inference/networks/layers.h"

namespace endplate {

/// Trilinear values between knots [..., z, y, x], of which the outermost lie on the result's corners.
Tensor interpolated(const Tensor& knots, torch::IntArrayRef size);

/// One random number per sample, shaped [batch, 1, 1, 1] to act on whole volumes. With probability
/// 1 - `chance` it is `otherwise`.
class PerSample {
 public:
  PerSample(std::int64_t batch, const torch::Device& device) : batch_(batch), device_(device) {}

  [[nodiscard]] Tensor uniform(double low, double high, double chance = 1, double otherwise = 0) const;
  /// Smooth noise of about unit spread, with `knots` independent values along each axis.
  [[nodiscard]] Tensor field(std::int64_t knots, torch::IntArrayRef size) const;

 private:
  std::int64_t batch_;
  torch::Device device_;
};

/// Volumes [..., z, y, x] under a Gaussian of `sigma` voxels.
Tensor blurred(const Tensor& volumes, double sigma);

/// About how many voxels each one lies from the nearest with a share near 1. Exact enough up to 8.
Tensor distanceFrom(const Tensor& shares);

}  // namespace endplate
