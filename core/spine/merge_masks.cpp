#include "core/spine/spine.h"
#include "core/volume/sampling.h"
#include "core/work/parallel.h"

namespace endplate {
namespace {

enum class Fill : std::uint8_t { Outside, Inside, Mixed };

/// What cubes of `side` cells of a mask hold. A cell is the space between eight voxels.
struct Blocks {
  int side = 0;
  Image<Fill> fills;
};

/// Each block from the `count` entries along each axis that start at `step` times its index.
template <class FillAt>
Image<Fill> pooled(const Index3& size, int step, int count, FillAt fillAt) {
  Image<Fill> result(Grid{.size = (size.array() + step - 1) / step});
  forEachVoxel(result.grid(), [&](int i, int j, int k) {
    const Index3 first = step * Index3(i, j, k);
    const Fill corner = fillAt(first.x(), first.y(), first.z());
    bool mixed = false;
    forEachVoxel(IndexBox{.first = first, .end = size.cwiseMin(first + Index3::Constant(count))},
                 [&](int x, int y, int z) { mixed |= fillAt(x, y, z) != corner; });
    result(i, j, k) = mixed ? Fill::Mixed : corner;
  });
  return result;
}

/// Paints a mask onto a grid row by row. Where the grid is much finer than the mask, it interpolates only
/// near the surface, and takes the rest a block at a time.
class Painter {
 public:
  Painter(const Mask& mask, const Grid& grid)
      : mask_(&mask), box_(overlap(grid, mask.grid())), map_(grid, mask.grid()) {
    if (box_.size().cast<double>().prod() < 2 * static_cast<double>(mask.grid().voxelCount())) return;
    Image<Fill> fine = pooled(mask.grid().size, 2, 3, [&](int i, int j, int k) {
      return static_cast<float>(mask(i, j, k)) > kMaskSurface ? Fill::Inside : Fill::Outside;
    });
    levels_.emplace_back(8,
                         pooled(fine.grid().size, 4, 4, [&](int i, int j, int k) { return fine(i, j, k); }));
    levels_.emplace_back(2, std::move(fine));
  }

  [[nodiscard]] float score(int i, int j, int k) const { return sampleAt(*mask_, map_(i, j, k)); }

  /// Calls claim(i, j) for each voxel of slice `k` that lies in the mask.
  template <class Claim>
  void paint(int k, Claim claim) const {
    if (k < box_.first.z() || k >= box_.end.z()) return;
    const Vec3 last = mask_->grid().size.array().cast<double>() - 1;
    const Vec3 step = map_.steps.col(0);
    for (int j = box_.first.y(); j < box_.end.y(); ++j) {
      const Vec3 start = map_(0, j, k);
      // The outermost voxels are outside, so the row matters only between them.
      double from = box_.first.x();
      double to = box_.end.x();
      for (int axis = 0; axis < 3; ++axis) {
        const double rate = std::abs(step[axis]) > kStill ? step[axis] : kStill;
        const auto [enters, leaves] = std::minmax({-start[axis] / rate, (last[axis] - start[axis]) / rate});
        from = std::max(from, std::ceil(enters));
        to = std::min(to, std::floor(leaves) + 1);
      }
      if (from < to) paintRow(static_cast<int>(from), static_cast<int>(to), j, k, claim);
    }
  }

 private:
  static constexpr double kStill = 1e-12;

  /// What the block at `point` holds, and how many voxels of the row lie in it from there.
  [[nodiscard]] std::pair<Fill, double> runAt(const Vec3& point, const Vec3& voxelsPerCell) const {
    for (const Blocks& level : levels_) {
      const Index3 block = point.cast<int>() / level.side;
      const Fill fill = level.fills(block.x(), block.y(), block.z());
      if (fill == Fill::Mixed && &level != &levels_.back()) continue;
      const Vec3 exit = level.side * (block.array() + (voxelsPerCell.array() > 0).cast<int>()).cast<double>();
      return {fill, std::max((exit - point).cwiseProduct(voxelsPerCell).minCoeff() + 1, 1.0)};
    }
    return {Fill::Mixed, INFINITY};
  }

  template <class Claim>
  void paintRow(int i, int end, int j, int k, Claim claim) const {
    const Vec3 voxelsPerCell = map_.steps.col(0).unaryExpr(
        [](double rate) { return 1 / (std::abs(rate) > kStill ? rate : kStill); });
    while (i < end) {
      const auto [fill, count] = runAt(map_(i, j, k), voxelsPerCell);
      const int runEnd = static_cast<int>(std::min<double>(i + count, end));
      for (; fill != Fill::Outside && i < runEnd; ++i) {
        if (fill == Fill::Inside || score(i, j, k) > kMaskSurface) claim(i, j);
      }
      i = runEnd;
    }
  }

  const Mask* mask_;
  IndexBox box_;
  IndexMap map_;
  std::vector<Blocks> levels_;  ///< Coarse, then fine; none for a grid with few voxels in the mask.
};

}  // namespace

LabelImage mergeMasks(const Spine& spine, const Grid& grid) {
  const std::vector<int> labels = exportLabels(spine);
  std::vector<std::optional<Painter>> painters(labels.size());
  parallelFor(static_cast<int>(labels.size()), [&](int n) {
    if (const auto& mask = spine.vertebrae[n].mask) painters[n].emplace(*mask, grid);
  });
  LabelImage merged(grid);
  parallelFor(grid.size.z(), [&](int k) {
    std::fill_n(&merged(0, 0, k), grid.offset(0, 0, 1), 0);
    for (std::size_t n = 0; n < labels.size(); ++n) {
      if (!painters[n]) continue;
      painters[n]->paint(k, [&](int i, int j) {
        const auto beats = [&](const std::optional<Painter>& earlier) {
          return earlier && earlier->score(i, j, k) >= painters[n]->score(i, j, k);
        };
        std::uint8_t& voxel = merged(i, j, k);
        if (voxel == 0 || std::ranges::none_of(std::span(painters).first(n), beats))
          voxel = static_cast<std::uint8_t>(labels[n]);
      });
    }
  });
  return merged;
}

}  // namespace endplate
