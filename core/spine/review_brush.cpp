#include "core/spine/review_brush.h"

namespace endplate {
namespace {

/// For a mask that is begun by hand.
constexpr double kHandSpacing = 0.7;
/// The score runs from the surface to its extremes over this many voxels, which keeps the rim round.
constexpr double kRampVoxels = 1.5;

/// The voxels whose score the stroke can change; they may lie beyond the grid.
IndexBox reachOf(const Stroke& stroke, const Grid& grid) {
  const Eigen::Array3d margin =
      (stroke.radius + kRampVoxels * grid.spacing.maxCoeff()) / grid.spacing.array();
  const Vec3 from = grid.toIndex(stroke.from);
  const Vec3 to = grid.toIndex(stroke.to);
  return {.first = (from.cwiseMin(to).array() - margin).floor().cast<int>(),
          .end = (from.cwiseMax(to).array() + margin).ceil().cast<int>() + 1};
}

/// Calls visit(i, j, k, score) with the stroke's own score, which is positive inside it.
template <class Visit>
void forEachInReach(const Stroke& stroke, const Grid& grid, Visit visit) {
  const IndexBox reach = reachOf(stroke, grid);
  const Vec3 along = stroke.to - stroke.from;
  const Vec3 perLength = along / std::max(along.squaredNorm(), 1e-9);
  const double slope = kMaskInside / (kRampVoxels * grid.spacing.maxCoeff());
  const Mat3 steps = grid.steps();
  forEachVoxel(
      IndexBox{.first = reach.first.cwiseMax(0), .end = reach.end.cwiseMin(grid.size)},
      [&](int i, int j, int k) {
        const Vec3 offset = grid.origin + steps * Vec3(i, j, k) - stroke.from;
        const double distance = (offset - along * std::clamp(offset.dot(perLength), 0.0, 1.0)).norm();
        const double score = std::round((stroke.radius - distance) * slope);
        visit(i, j, k, static_cast<std::int8_t>(std::clamp<double>(score, kMaskOutside, kMaskInside)));
      });
}

/// A copy that holds the whole stroke, on the same lattice so that nothing is resampled.
Mask grownFor(const Stroke& stroke, const Mask& mask) {
  const Grid& grid = mask.grid();
  const IndexBox reach = reachOf(stroke, grid);
  const Index3 first = reach.first.cwiseMin(0);
  Mask grown(grid.part(first, reach.end.cwiseMax(grid.size) - first), kMaskOutside);
  forEachVoxel(IndexBox{.end = {1, grid.size.y(), grid.size.z()}}, [&](int, int j, int k) {
    std::copy_n(&mask(0, j, k), grid.size.x(), &grown(-first.x(), j - first.y(), k - first.z()));
  });
  return grown;
}

void adopt(Review& review, Vertebra& vertebra, Mask mask) {
  vertebra.mask = std::make_shared<const Mask>(std::move(mask));
  VertebraMarks& marks = review.marks[vertebra.id];
  marks.ownMask = true;
  marks.needsMask = false;
  marks.reviewed = false;
}

void erase(Review& review, Vertebra& vertebra, const Stroke& stroke) {
  if (!vertebra.mask) return;
  const Mask& before = *vertebra.mask;
  bool touchesBone = false;
  forEachInReach(stroke, before.grid(), [&](int i, int j, int k, std::int8_t score) {
    touchesBone = touchesBone || (score >= 0 && before(i, j, k) > 0);
  });
  if (!touchesBone) return;
  Mask mask = before.copy();
  forEachInReach(stroke, mask.grid(), [&](int i, int j, int k, std::int8_t score) {
    mask(i, j, k) = std::min(mask(i, j, k), static_cast<std::int8_t>(-score));
  });
  adopt(review, vertebra, std::move(mask));
}

}  // namespace

void paintMask(Review& review, int id, const Stroke& stroke) {
  for (Vertebra& vertebra : review.spine.vertebrae) {
    if (vertebra.id != id) {
      erase(review, vertebra, stroke);
      continue;
    }
    const Mask seed(
        Grid::centredOn(stroke.from, Index3::Ones(), Vec3::Constant(kHandSpacing), vertebra.pose.axes),
        kMaskOutside);
    Mask mask = grownFor(stroke, vertebra.mask && !vertebra.mask->voxels().empty() ? *vertebra.mask : seed);
    forEachInReach(stroke, mask.grid(), [&](int i, int j, int k, std::int8_t score) {
      mask(i, j, k) = std::max(mask(i, j, k), score);
    });
    adopt(review, vertebra, std::move(mask));
  }
}

void eraseMask(Review& review, int id, const Stroke& stroke) {
  erase(review, *std::ranges::find(review.spine.vertebrae, id, &Vertebra::id), stroke);
}

}  // namespace endplate
