#include "core/spine/spine.h"

#include "core/volume/sampling.h"
#include "core/work/parallel.h"

namespace endplate {
namespace {

/// Paints one mask's part of slice `k`, wherever it beats the scores painted so far.
void paintSlice(const Mask& mask, int label, int k, LabelImage& labels, std::vector<float>& best) {
  const Grid& grid = labels.grid();
  const IndexBox box = overlap(grid, mask.grid());
  if (k < box.first.z() || k >= box.end.z()) return;
  if (best.empty()) best.assign(grid.offset(0, 0, 1), kMaskSurface);
  const IndexMap map(grid, mask.grid());
  // No score rises faster than this along a row, so far outside the bone whole runs can be skipped.
  const auto steepest = static_cast<float>((kMaskInside - kMaskOutside) * map.steps.col(0).lpNorm<1>());
  for (int j = box.first.y(); j < box.end.y(); ++j) {
    for (int i = box.first.x(); i < box.end.x(); ++i) {
      const float score = sampleAt(mask, map(i, j, k));
      if (float& toBeat = best[grid.offset(i, j, 0)]; score > toBeat) {
        toBeat = score;
        labels(i, j, k) = static_cast<std::uint8_t>(label);
      } else if (score < 0) {
        i += static_cast<int>(-score / steepest);
      }
    }
  }
}

}  // namespace

std::vector<int> exportLabels(const Spine& spine) {
  std::vector<int> labels;
  labels.reserve(spine.vertebrae.size());
  int nextGuess = kFirstGuessLabel;
  for (const Vertebra& vertebra : spine.vertebrae) {
    labels.push_back(vertebra.levelSource == LevelSource::Guess ? nextGuess++ : labelOf(vertebra.level));
  }
  return labels;
}

LabelImage mergeMasks(const Spine& spine, const Grid& grid) {
  LabelImage merged(grid);
  const std::vector<int> labels = exportLabels(spine);
  parallelFor(grid.size.z(), [&](int k) {
    std::fill_n(&merged(0, 0, k), grid.offset(0, 0, 1), 0);
    std::vector<float> best;
    for (std::size_t n = 0; n < labels.size(); ++n) {
      if (const auto& mask = spine.vertebrae[n].mask) paintSlice(*mask, labels[n], k, merged, best);
    }
  });
  return merged;
}

}  // namespace endplate
