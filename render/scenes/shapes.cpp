#include "render/scenes/shapes.h"

namespace endplate {
namespace {

bool inBody(const Pose& pose, const Vec3& point) {
  const Vec3 local = pose.axes.transpose() * (point - pose.centroid);
  return (local.cwiseAbs().array() < pose.bodySize.array() / 2).all();
}

}  // namespace

std::vector<Shape> shapesOf(const Spine& spine, std::optional<int> selected) {
  std::vector<Shape> shapes;
  for (const Vertebra& vertebra : spine.vertebrae) {
    if (!vertebra.mask || vertebra.mask->grid().voxelCount() == 0) continue;
    shapes.push_back({.mask = vertebra.mask,
                      .colour = colourOfVertebra(vertebra.id),
                      .selected = vertebra.id == selected});
  }
  return shapes;
}

std::optional<int> vertebraUnder(const Spine& spine, const Vec3& point) {
  std::optional<int> found;
  float best = kMaskSurface;
  for (const Vertebra& vertebra : spine.vertebrae) {
    if (!vertebra.mask) {
      if (!found && inBody(vertebra.pose, point)) found = vertebra.id;
    } else if (const float score = scoreAt(*vertebra.mask, point); score > best) {
      best = score;
      found = vertebra.id;
    }
  }
  return found;
}

std::optional<double> depthSeenAt(const Mask& mask, const ViewFrame& frame, const Vec2& pixel) {
  const Vec3 start = frame.toWorld(pixel);
  const Vec3 direction = frame.into();
  const Grid& grid = mask.grid();
  const double radius = grid.size.cast<double>().cwiseProduct(grid.spacing).norm() / 2;
  const double nearest = (grid.centre() - start).dot(direction) - radius;
  const double step = grid.spacing.minCoeff() / 2;
  for (int n = 0; n * step < 2 * radius; ++n) {
    const double depth = nearest + (n * step);
    if (scoreAt(mask, start + direction * depth) > kMaskSurface) return depth;
  }
  return std::nullopt;
}

std::optional<int> vertebraSeenAt(const Spine& spine, const ViewFrame& frame, const Vec2& pixel) {
  std::optional<int> found;
  double nearest = std::numeric_limits<double>::infinity();
  for (const Vertebra& vertebra : spine.vertebrae) {
    if (!vertebra.mask) continue;
    if (const auto depth = depthSeenAt(*vertebra.mask, frame, pixel); depth && *depth < nearest) {
      nearest = *depth;
      found = vertebra.id;
    }
  }
  return found;
}

}  // namespace endplate
