#include "core/spine/symmetry.h"

#include <vector>

namespace endplate {
namespace {

struct Probe {
  Vec3 point;
  double share;
};

/// Points near the surface: only there does a shift of the plane change anything.
std::vector<Probe> surfaceProbes(const Image<float>& shares) {
  constexpr std::size_t kMost = 3000;
  std::vector<Index3> voxels;
  forEachVoxel(shares.grid(), [&](int i, int j, int k) {
    if (shares(i, j, k) > 0.2F && shares(i, j, k) < 0.8F) voxels.emplace_back(i, j, k);
  });
  const std::size_t count = std::min(kMost, voxels.size());
  std::vector<Probe> probes;
  probes.reserve(count);
  for (std::size_t n = 0; n < count; ++n) {
    const Index3& at = voxels[n * voxels.size() / count];
    probes.push_back(
        {.point = shares.grid().toWorld(at.cast<double>()), .share = shares(at.x(), at.y(), at.z())});
  }
  return probes;
}

/// Whether the scan shows what lies just outside the surface, both here and on the other side.
bool isComparable(const Probe& probe, const Occupancy& shape, const MirrorPlane& plane,
                  const IsSeen& isSeen) {
  Vec3 outward;
  for (int axis = 0; axis < 3; ++axis)
    outward[axis] = probe.share - shape.at(probe.point + 0.25 * Vec3::Unit(axis));
  const Vec3 outside = probe.point + 2 * shape.sigma() * outward.normalized();
  return isSeen(outside) && isSeen(outside - 2 * plane.normal.dot(outside - plane.point) * plane.normal);
}

}  // namespace

MirrorPlane fitMirrorPlane(const Occupancy& shape, MirrorPlane plane, const IsSeen& isSeen) {
  constexpr int kMostSteps = 25;
  constexpr double kOutlier = 0.35;
  std::vector<Probe> probes = surfaceProbes(shape.image());
  std::erase_if(probes, [&](const Probe& probe) { return !isComparable(probe, shape, plane, isSeen); });
  // Gauss-Newton on two tilts and one shift, with Cauchy weights.
  for (int step = 0; step < kMostSteps; ++step) {
    const Vec3 n = plane.normal;
    const Vec3 u = n.unitOrthogonal();
    const Vec3 v = n.cross(u);
    Mat3 curvature = 1e-3 * Mat3::Identity();
    Vec3 gradient = Vec3::Zero();
    for (const auto& [point, share] : probes) {
      const Vec3 offset = point - plane.point;
      const double side = n.dot(offset);
      const Vec3 image = point - 2 * side * n;
      const double there = shape.at(image);
      const auto slope = [&](const Vec3& along) { return (shape.at(image + 0.25 * along) - there) / 0.25; };
      const double across = slope(n);
      const Vec3 change = 2 * Vec3((-u.dot(offset) * across) - (side * slope(u)),
                                   (-v.dot(offset) * across) - (side * slope(v)), across);
      const double residual = there - share;
      const double weight = 1 / (1 + (residual * residual / (kOutlier * kOutlier)));
      curvature += weight * change * change.transpose();
      gradient += weight * residual * change;
    }
    const Vec3 move = -curvature.inverse() * gradient;
    plane.normal = (n + move.x() * u + move.y() * v).normalized();
    plane.point += move.z() * n;
    if (move.head<2>().norm() < radians(0.03) && std::abs(move.z()) < 0.02) break;
  }
  return plane;
}

}  // namespace endplate
