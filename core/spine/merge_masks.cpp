#include "core/execution/parallel.h"
#include "core/spine/spine.h"
#include "core/volume/run_sampling.h"
#include "core/volume/sampling.h"

namespace endplate {
namespace {

/// A tile is one run long, and this many rows wide and high.
constexpr int kTileSide = 8;

/// Paints a mask onto a grid tile by tile, and interpolates only in the tiles that its surface can cross.
class Painter {
 public:
  Painter(const Mask& mask, const Grid& grid)
      : mask_(&mask), box_(overlap(grid, mask.grid())), map_(grid, mask.grid()) {}

  [[nodiscard]] float score(int i, int j, int k) const { return sampleAt(*mask_, map_(i, j, k)); }

  /// Calls claim(i, j, k, scores) for runs that hold every voxel of the mask in these slices.
  template <class Claim>
  void paint(int firstSlice, int endSlice, Claim claim) const {
    Run<float> solid;
    solid.fill(kMaskInside);
    IndexBox tile{.first = {0, 0, std::max(firstSlice, box_.first.z())},
                  .end = {0, 0, std::min(endSlice, box_.end.z())}};
    if (tile.size().z() == 0) return;
    for (int top = box_.first.y(); top < box_.end.y(); top += kTileSide) {
      for (int i = box_.first.x(); i < box_.end.x(); i += kRun) {
        tile.first.head<2>() << i, top;
        tile.end.head<2>() << i + kRun, std::min(top + kTileSide, box_.end.y());
        const auto [lowest, highest] = rangeUnder(tile);
        if (highest < kMaskSurface) continue;
        for (int k = tile.first.z(); k < tile.end.z(); ++k) {
          for (int j = top; j < tile.end.y(); ++j)
            claim(i, j, k,
                  lowest > kMaskSurface ? solid : sampleRun(*mask_, map_(i, j, k), map_.steps.col(0)));
        }
      }
    }
  }

 private:
  /// Of the mask's voxels that the tile's scores come from. Its rim stands for all that lies beyond.
  [[nodiscard]] std::pair<float, float> rangeUnder(const IndexBox& tile) const {
    const Vec3 half = (tile.size().cast<double>() - Vec3::Ones()) / 2;
    const Vec3 centre = map_.start + map_.steps * (tile.first.cast<double>() + half);
    const Vec3 reach = map_.steps.cwiseAbs() * half;
    const IndexBox under{
        .first = (centre - reach).cwiseMax(0).cast<int>(),
        .end = ((centre + reach).cast<int>() + Index3::Constant(2)).cwiseMin(mask_->grid().size)};
    std::int8_t lowest = kMaskInside;
    std::int8_t highest = kMaskOutside;
    forEachVoxel(under, [&](int i, int j, int k) {
      lowest = std::min(lowest, (*mask_)(i, j, k));
      highest = std::max(highest, (*mask_)(i, j, k));
    });
    return {lowest, highest};
  }

  const Mask* mask_;
  IndexBox box_;
  IndexMap map_;
};

}  // namespace

LabelImage mergeMasks(const Spine& spine, const Grid& grid) {
  const std::vector<int> labels = exportLabels(spine);
  std::vector<std::optional<Painter>> painters(labels.size());
  for (std::size_t n = 0; n < labels.size(); ++n) {
    if (const auto& mask = spine.vertebrae[n].mask) painters[n].emplace(*mask, grid);
  }
  LabelImage merged(grid);
  parallelFor((grid.size.z() + kTileSide - 1) / kTileSide, [&](int slab) {
    const int first = slab * kTileSide;
    const int end = std::min(first + kTileSide, grid.size.z());
    std::fill_n(&merged(0, 0, first), grid.offset(0, 0, end - first), 0);
    for (std::size_t n = 0; n < labels.size(); ++n) {
      if (!painters[n]) continue;
      const auto label = static_cast<std::uint8_t>(labels[n]);
      painters[n]->paint(first, end, [&](int start, int j, int k, const Run<float>& scores) {
        const std::span run(&merged(start, j, k), std::min(kRun, grid.size.x() - start));
        for (int i = 0; i < std::ssize(run); ++i) {
          const auto beats = [&](const std::optional<Painter>& earlier) {
            return earlier && earlier->score(start + i, j, k) >= painters[n]->score(start + i, j, k);
          };
          if (scores[i] > kMaskSurface &&
              (run[i] == 0 || std::ranges::none_of(std::span(painters).first(n), beats)))
            run[i] = label;
        }
      });
    }
  });
  return merged;
}

}  // namespace endplate
