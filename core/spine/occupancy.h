#pragma once

#include <functional>

#include "core/spine/mask.h"

namespace endplate {

/// Whether the scan shows a point. Where it does not, a mask ends without the bone doing so.
using IsSeen = std::function<bool(const Vec3&)>;

/// A mask as a smooth share of bone from 0 to 1. Geometry measured on it hardly depends on whether the
/// mask came from a network or from blocky labels.
class Occupancy {
 public:
  /// `sigma` is the smoothing in millimetres.
  Occupancy(const Mask& mask, double sigma);

  [[nodiscard]] double at(const Vec3& point) const;
  [[nodiscard]] double sigma() const { return sigma_; }
  [[nodiscard]] const Image<float>& image() const { return image_; }

 private:
  double sigma_;
  Image<float> image_;
  Mat3 toIndex_;
};

}  // namespace endplate
