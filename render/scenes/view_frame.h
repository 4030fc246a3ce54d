#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "core/geometry/vec.h"

namespace endplate {

/// A place on screen: x to the right, y down, with pixel (0, 0) covering 0 to 1.
using Vec2 = Eigen::Vector2d;

/// The values are the columns of Pose::axes that hold each plane's normal.
enum class Plane : std::uint8_t { Sagittal, Coronal, Axial };
inline constexpr std::array kPlanes{Plane::Axial, Plane::Coronal, Plane::Sagittal};

inline Vec3 normalOf(Plane plane, const Mat3& axes) { return axes.col(static_cast<int>(plane)); }

/// A rectangle of pixels laid into patient space: a slice, or the film of a parallel camera.
struct ViewFrame {
  Vec3 centre = Vec3::Zero();
  Vec3 right = Vec3::UnitX();
  Vec3 down = Vec3::UnitY();
  double pixelSize = 1;  ///< In millimetres.
  int width = 0;
  int height = 0;

  /// The radiological way to show a plane, with `field` millimetres across the shorter side.
  static ViewFrame of(Plane plane, const Mat3& axes, const Vec3& centre, double field, int width, int height);

  /// The direction in which the viewer looks.
  [[nodiscard]] Vec3 into() const { return right.cross(down); }
  [[nodiscard]] Vec3 toWorld(const Vec2& pixel) const;
  [[nodiscard]] Vec2 toPixel(const Vec3& point) const;
  /// Millimetres behind the rectangle.
  [[nodiscard]] double depthOf(const Vec3& point) const { return (point - centre).dot(into()); }
  /// The same view with `factor` times as many pixels along each side.
  [[nodiscard]] ViewFrame scaled(double factor) const;

  /// Turned anticlockwise on screen, and never mirrored.
  [[nodiscard]] ViewFrame turned(int quarters) const;
  /// This share of the way from here to `other`, in its size.
  [[nodiscard]] ViewFrame towards(const ViewFrame& other, double share) const;

  bool operator==(const ViewFrame&) const = default;
};

/// Where a direction points in a body with these axes: one of L, R, P, A, S and I, and a second letter if
/// it leans more than 30 degrees towards that side.
std::string lettersOf(const Vec3& direction, const Mat3& body);

}  // namespace endplate
