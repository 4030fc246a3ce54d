#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include <Eigen/Core>
#include <Eigen/Geometry>

namespace endplate {

/// Points and directions are in DICOM patient space (LPS), in millimetres.
using Vec3 = Eigen::Vector3d;
using Mat3 = Eigen::Matrix3d;
using Index3 = Eigen::Vector3i;

constexpr double radians(double angle) { return angle * std::numbers::pi / 180; }
constexpr double degrees(double angle) { return angle * 180 / std::numbers::pi; }

inline double degreesBetween(const Vec3& a, const Vec3& b) {
  return degrees(std::atan2(a.cross(b).norm(), a.dot(b)));
}

inline Mat3 rotationAbout(const Vec3& axis, double angleDegrees) {
  return Eigen::AngleAxisd(radians(angleDegrees), axis.normalized()).toRotationMatrix();
}

/// Right-handed columns left, posterior, superior. Keeps `left` and bends `superior` to fit it.
inline Mat3 axesFrom(const Vec3& left, const Vec3& superior) {
  Mat3 axes;
  axes.col(0) = left.normalized();
  axes.col(1) = superior.cross(left).normalized();
  axes.col(2) = axes.col(0).cross(axes.col(1));
  return axes;
}

}  // namespace endplate
