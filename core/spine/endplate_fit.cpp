#include "core/spine/endplate_fit.h"

#include <utility>

#include "core/geometry/moments.h"

namespace endplate {
namespace {

/// Where a column leaves the bone, with a mass of 1 through an endplate and none through a wall. Columns
/// that leave through the waist would otherwise pull the plane round against the endplates.
Moments exitOf(const Occupancy& shape, const Pose& pose, const Vec3& foot, int side, double reach) {
  constexpr double kStep = 0.75;
  constexpr double kFlat = 0.85;  // Cosines of the surface's tilt.
  constexpr double kSteep = 0.55;
  const auto share = [&](const Vec3& local) { return shape.at(pose.centroid + pose.axes * local); };
  const int steps = static_cast<int>(std::ceil(reach / kStep));
  const Vec3 step(0, 0, side * reach / steps);
  Moments exit;
  double before = share(foot);
  for (int n = 1; n <= steps; ++n) {
    const double now = share(foot + n * step);
    const double fall = std::exchange(before, now) - now;
    if (fall < 0.005) continue;
    const Vec3 at = foot + (n - 0.5) * step;
    const auto change = [&](const Vec3& across) { return share(at + across / 2) - share(at - across / 2); };
    const double upright =
        fall / std::hypot(fall, change(step.z() * Vec3::UnitX()), change(step.z() * Vec3::UnitY()));
    exit.add(at, fall * std::clamp((upright - kSteep) / (kFlat - kSteep), 0.0, 1.0));
  }
  return exit;
}

}  // namespace

EndplateFit fitEndplate(const Occupancy& shape, const Pose& pose, int side, double reach,
                        const IsSeen& isSeen) {
  constexpr int kColumns = 7;
  constexpr double kRoom = 1.5;  // To tell an endplate from where the scan ends.
  constexpr double kCovered = 0.86;
  const Vec3 stride = pose.bodySize * kCovered / (2 * kColumns);
  Moments surface;
  double fullLeverage = 0;
  for (int j = -kColumns; j <= kColumns; ++j) {
    for (int i = -kColumns; i <= kColumns; ++i) {
      if ((i * i) + (j * j) > kColumns * (kColumns + 1)) continue;
      const Vec3 foot(i * stride.x(), j * stride.y(), 0);
      fullLeverage += foot.y() * foot.y();
      const Moments exit = exitOf(shape, pose, foot, side, reach);
      if (exit.mass > 0.01 && isSeen(pose.centroid + pose.axes * (exit.mean() + Vec3(0, 0, side * kRoom))))
        surface.add(exit.mean(), exit.mass);
    }
  }
  if (surface.mass < kColumns) return {};
  const Mat3 spread = surface.covariance();
  const double slope = spread(1, 2) / (spread(1, 1) + 1e-6);
  const double leverage = surface.mass * spread(1, 1) / fullLeverage;
  return {.height = surface.mean().z() - (slope * surface.mean().y()),
          .pitch = std::atan(slope),
          .trust = std::clamp((leverage - 0.05) / 0.5, 0.0, 1.0)};
}

}  // namespace endplate
