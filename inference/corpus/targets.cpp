#include "inference/corpus/targets.h"

#include "core/spine/reference.h"

namespace endplate {
namespace {

/// Calls visit(voxel, offset from the centre) within a cube around it.
template <class Visit>
void around(Image<float>& image, const Vec3& centre, double reach, Visit visit) {
  const Grid cube = Grid::centredOn(centre, Index3::Constant(2), Vec3::Constant(2 * reach), Mat3::Identity());
  const Grid& grid = image.grid();
  forEachVoxel(overlap(grid, cube), [&](int i, int j, int k) {
    visit(image(i, j, k), Vec3(grid.toWorld(Vec3(i, j, k)) - centre));
  });
}

Image<float> blankTarget(const Scene& scene, double unknownReach) {
  Image<float> target(scene.grid, 0);
  for (const Vec3& point : scene.unknown)
    around(target, point, unknownReach, [](float& voxel, const Vec3&) { voxel = kIgnored; });
  return target;
}

}  // namespace

CellTargets cellTargets(const Scene& scene, const std::vector<Cell>& cells) {
  // Into a space where the cells that vote for the body lie within 1.
  std::vector<Mat3> toUnit;
  for (const Scene::Body& body : scene.bodies) {
    const Vec3 radii = votingRadii(body.pose, YoloShape::kStrides.front() * scene.grid.spacing.x());
    toUnit.emplace_back(radii.cwiseInverse().asDiagonal() * body.pose.axes.transpose());
  }
  CellTargets targets{.objects = std::vector<float>(cells.size())};
  for (int n = 0; n < std::ssize(cells); ++n) {
    const Scene::Body* nearest = nullptr;
    double distance = 1.35;
    for (std::size_t body = 0; body < toUnit.size(); ++body) {
      const double to = (toUnit[body] * (cells[n].centre - scene.bodies[body].pose.centroid)).norm();
      if (to < distance) std::tie(nearest, distance) = std::pair(&scene.bodies[body], to);
    }
    if (nearest != nullptr && nearest->visible && distance <= 1) {
      targets.objects[n] = 1;
      targets.hits.push_back({.cell = n, .target = cells[n].encode(nearest->pose), .look = nearest->look});
    } else if (nearest != nullptr || isNearAny(scene.unknown, cells[n].centre)) {
      targets.objects[n] = kIgnored;
    }
  }
  return targets;
}

std::vector<Image<float>> cylinderTargets(const Scene& scene) {
  // As wide as they can be without touching in the neck, and a quarter as high.
  constexpr double kRadius = 7;
  std::vector<Image<float>> planes;
  for (int plane = 0; plane < 3; ++plane) {
    Image<float>& target = planes.emplace_back(blankTarget(scene, 32));
    for (const Scene::Body& body : scene.bodies) {
      if (body.mask == nullptr) continue;
      const float value =
          body.visible ? 1 + static_cast<float>(regionOf(static_cast<Level>(body.look + 1))) : kIgnored;
      around(target, body.pose.canalCentre, kRadius, [&](float& voxel, const Vec3& offset) {
        const Vec3 normal = body.pose.axes.col(plane);
        if (std::abs(normal.dot(offset)) <= kRadius / 4 && normal.cross(offset).norm() <= kRadius)
          voxel = value;
      });
    }
  }
  return planes;
}

double closeness(const Vec3& offset, double radius, double height) {
  const double rise = std::abs(offset.z()) / height;
  if (rise >= 0.5) return 0;
  return std::max(1 - (offset.norm() / radius), 0.0) * (1 - std::tan(rise * std::numbers::pi / 2));
}

std::vector<Image<float>> closenessTargets(const Scene& scene) {
  std::vector<Image<float>> result;
  Image<float>& target = result.emplace_back(blankTarget(scene, 24));
  for (const Scene::Body& body : scene.bodies) {
    if (body.mask == nullptr) continue;
    const double radius = body.pose.bodySize.head<2>().mean() / 2;
    around(target, body.pose.centroid, radius, [&](float& voxel, const Vec3& offset) {
      const double value = closeness(offset, radius, body.pose.bodySize.z());
      if (value <= 0 || scoreAt(*body.mask, scene.view.toCase(body.pose.centroid + offset)) < kMaskSurface)
        return;
      voxel = body.visible ? static_cast<float>(value) : kIgnored;
    });
  }
  return result;
}

}  // namespace endplate
