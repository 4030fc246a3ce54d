#include "core/spine/screw.h"

#include <array>
#include <vector>

namespace endplate {
namespace {

constexpr double kSectionStep = 1;
constexpr int kPointsAround = 24;
/// Shallower than this cannot be told from a thread that touches the wall.
constexpr double kLeastBreach = 0.25;

/// The points where the surface crosses the edges of the mask's grid, in the vertebra's frame.
std::vector<Vec3> surfacePoints(const Mask& mask, const VertebraFrame& frame) {
  std::vector<Vec3> points;
  forEachVoxel(IndexBox{.end = mask.grid().size.array() - 1}, [&](int i, int j, int k) {
    const std::array next{mask(i + 1, j, k), mask(i, j + 1, k), mask(i, j, k + 1)};
    const std::int8_t here = mask(i, j, k);
    for (int axis = 0; axis < 3; ++axis) {
      if ((here > 0) == (next[axis] > 0)) continue;
      const double share = (static_cast<double>(here) - kMaskSurface) / (here - next[axis]);
      points.push_back(frame.toLocal(mask.grid().toWorld(Vec3(i, j, k) + Vec3::Unit(axis) * share)));
    }
  });
  return points;
}

/// From the nearest of `surface`, which is not empty, to `point`.
Vec3 offsetFrom(const std::vector<Vec3>& surface, const Vec3& point) {
  return point - *std::ranges::min_element(surface, {},
                                           [&](const Vec3& other) { return (other - point).squaredNorm(); });
}

BreachDirection directionOf(const Vec3& offset, const Vec3& point, Side side) {
  if (point.y() < 0 && -offset.y() > std::max(std::abs(offset.x()) / 2, std::abs(offset.z())))
    return BreachDirection::Anterior;
  if (std::abs(offset.z()) > offset.head<2>().norm()) {
    return offset.z() > 0 ? BreachDirection::Superior : BreachDirection::Inferior;
  }
  return offset.x() * signOf(side) > 0 ? BreachDirection::Lateral : BreachDirection::Medial;
}

}  // namespace

ScrewGrade gradeOf(double breachDepth) {
  if (breachDepth <= 0) return ScrewGrade::A;
  return static_cast<ScrewGrade>(1 + static_cast<int>(std::min(breachDepth, 6.0) / 2));
}

std::string_view nameOf(Side side) { return side == Side::Left ? "left" : "right"; }

std::string_view nameOf(BreachDirection direction) {
  return std::array{"medial", "lateral", "superior", "inferior", "anterior"}.at(
      static_cast<std::size_t>(direction));
}

std::string_view nameOf(ScrewGrade grade) {
  return std::array{"A", "B", "C", "D", "E"}.at(static_cast<std::size_t>(grade));
}

Breach breachOf(const Screw& screw, const Vertebra& vertebra) {
  const VertebraFrame frame(vertebra);
  const std::vector<Vec3> surface = surfacePoints(*vertebra.mask, frame);
  const Vec3 tip = frame.toLocal(screw.tip);
  const Vec3 back = (frame.toLocal(screw.head) - tip).normalized();
  const Vec3 across = back.unitOrthogonal();
  const double canal = frame.toLocal(vertebra.pose.canalCentre).y();
  const double bodyWall = vertebra.pose.bodySize.y() / 2;
  const double slab = 0.6 * vertebra.mask->grid().spacing.maxCoeff();

  Breach worst{.position = screw.tip};
  for (int step = 0; step * kSectionStep <= screw.length() && !surface.empty(); ++step) {
    const Vec3 centre = tip + back * step * kSectionStep;
    if (centre.y() > canal && step > 0) break;
    if (worst.depth == 0 && centre.y() < (bodyWall + canal) / 2) worst.position = frame.toWorld(centre);
    // In the pedicle the depth is read at right angles to the screw, as a surgeon reads it: the
    // nearest bone in space may be the body or the lamina, and would flatter the screw.
    std::vector<Vec3> section;
    if (centre.y() > bodyWall) {
      std::ranges::copy_if(surface, std::back_inserter(section),
                           [&](const Vec3& point) { return std::abs((point - centre).dot(back)) < slab; });
    }
    // The tip is a cone about as long as the screw is wide.
    const double radius = std::min(screw.diameter, (0.4 * screw.diameter) + (step * kSectionStep)) / 2;
    for (int n = 0; n < kPointsAround; ++n) {
      const Vec3 point = centre + rotationAbout(back, 360.0 * n / kPointsAround) * across * radius;
      if (frame.isBone(point)) continue;
      const Vec3 offset = offsetFrom(section.empty() ? surface : section, point);
      if (offset.norm() <= std::max(worst.depth, kLeastBreach)) continue;
      worst = {.depth = offset.norm(),
               .direction = directionOf(offset, point, screw.side),
               .position = frame.toWorld(centre)};
    }
  }
  return worst;
}

}  // namespace endplate
