#pragma once

#include "core/geometry/vec.h"

namespace endplate {

/// Weighted mean and covariance of points.
struct Moments {
  double mass = 0;
  Vec3 sum = Vec3::Zero();
  Mat3 products = Mat3::Zero();

  void add(const Vec3& point, double weight) {
    mass += weight;
    sum += weight * point;
    products += weight * point * point.transpose();
  }
  [[nodiscard]] Vec3 mean() const { return sum / mass; }
  [[nodiscard]] Mat3 covariance() const { return products / mass - mean() * mean().transpose(); }
};

}  // namespace endplate
