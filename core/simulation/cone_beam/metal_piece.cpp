#include "core/simulation/cone_beam/metal_piece.h"

namespace endplate {
namespace {

/// A stretch of a line.
struct Span {
  double from = -1e9;
  double to = 1e9;

  [[nodiscard]] double length() const { return std::max(to - from, 0.0); }
  [[nodiscard]] Span within(double a, double b) const {
    return {.from = std::max(from, std::min(a, b)), .to = std::min(to, std::max(a, b))};
  }
};

double lengthWithinRadius(const Span& span, const Vec3& start, const Vec3& direction, double radius) {
  const double speed = std::max(direction.tail<2>().squaredNorm(), 1e-18);
  const double nearest = -start.tail<2>().dot(direction.tail<2>()) / speed;
  const double spare = (radius * radius) - (start.tail<2>() + direction.tail<2>() * nearest).squaredNorm();
  if (spare <= 0) return 0;
  const double half = std::sqrt(spare / speed);
  return span.within(nearest - half, nearest + half).length();
}

}  // namespace

MetalPiece MetalPiece::cylinder(const Vec3& from, const Vec3& to, double radius, double bore) {
  return {.frame = {.origin = (from + to) / 2, .axes = axesFrom(to - from, (to - from).unitOrthogonal())},
          .halfSize = Vec3((to - from).norm() / 2, radius, radius),
          .round = true,
          .bore = bore};
}

double MetalPiece::chord(const Vec3& start, const Vec3& direction) const {
  Span span;
  for (int axis = 0; axis < (round ? 1 : 3); ++axis) {
    const double slowness = 1 / (std::abs(direction[axis]) < 1e-12 ? 1e-12 : direction[axis]);
    span = span.within((-halfSize[axis] - start[axis]) * slowness, (halfSize[axis] - start[axis]) * slowness);
  }
  if (!round || span.length() == 0) return span.length();
  const double whole = lengthWithinRadius(span, start, direction, halfSize.y());
  return whole > 0 && bore > 0 ? whole - lengthWithinRadius(span, start, direction, bore) : whole;
}

}  // namespace endplate
