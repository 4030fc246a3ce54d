#include "render/scenes/screw_shapes.h"

#include <utility>

namespace endplate {
namespace {

Mask cylinderOf(const Screw& screw) {
  constexpr double kSpacing = 0.6;
  const Vec3 extent(screw.diameter, screw.diameter, screw.length());
  const Index3 size = (extent / kSpacing).cast<int>().array() + 6;
  Mask mask(Grid::centredOn((screw.head + screw.tip) / 2, size, Vec3::Constant(kSpacing),
                            axesFrom(screw.axis().unitOrthogonal(), screw.axis())));
  const Vec3 middle = (size.cast<double>() - Vec3::Ones()) / 2;
  forEachVoxel(mask.grid(), [&](int i, int j, int k) {
    const Vec3 at = (Vec3(i, j, k) - middle) * kSpacing;
    const double depth =
        std::min((extent.x() / 2) - at.head<2>().norm(), (extent.z() / 2) - std::abs(at.z()));
    mask(i, j, k) = static_cast<std::int8_t>(std::lround(std::clamp(depth, -1.0, 1.0) * kMaskInside));
  });
  return mask;
}

}  // namespace

Colour colourOf(const ReviewedScrew& entry) {
  const std::optional<ScrewGrade> grade = entry.confirmed ? entry.confirmed : entry.screw.grade;
  if (!grade) return 0xffb4bfcc;
  if (grade == ScrewGrade::A) return 0xff3ee08f;
  return grade == ScrewGrade::B ? 0xffffb52e : 0xffff5252;
}

std::vector<Shape> ScrewShapes::of(std::span<const ReviewedScrew> screws, std::optional<int> selected) {
  const auto before = std::exchange(masks_, {});
  std::vector<Shape> shapes;
  for (const ReviewedScrew& entry : screws) {
    const Screw geometry{.tip = entry.screw.tip, .head = entry.screw.head, .diameter = entry.screw.diameter};
    const auto known = std::ranges::find(before, geometry, [](const auto& kept) { return kept.first; });
    masks_.emplace_back(
        geometry, known == before.end() ? std::make_shared<const Mask>(cylinderOf(geometry)) : known->second);
    shapes.push_back({.mask = masks_.back().second,
                      .colour = colourOf(entry),
                      .selected = entry.id == selected,
                      .implant = true});
  }
  return shapes;
}

}  // namespace endplate
