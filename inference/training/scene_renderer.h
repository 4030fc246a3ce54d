#pragma once

#include "inference/corpus/view.h"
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

/// What a label map has to be turned into once, before scans can be rendered from any view of it:
/// [1, 3, z, y, x] with the share of bone, of bone below its surface, and of bone in the neighbourhood.
/// `smoothing` passes keep thin walls from aliasing in coarse samples.
Tensor boneFields(const Tensor& labels, const Vec3& spacing, int smoothing);

/// Scans in Hounsfield units, each with its own bone density, cortex, soft tissue and clutter.
/// `fields` is [batch, 3, z, y, x] and `labels` is [batch, z, y, x].
Tensor renderScans(const Tensor& fields, const Tensor& labels);

}  // namespace endplate
