#include "core/spine/overlaps.h"

#include "core/execution/parallel.h"
#include "core/spine/islands.h"
#include "core/volume/sampling.h"

namespace endplate {

void settleOverlaps(Spine& spine) {
  std::vector<std::shared_ptr<const Mask>> masks;
  masks.reserve(spine.vertebrae.size());
  for (const Vertebra& vertebra : spine.vertebrae) masks.push_back(vertebra.mask);
  parallelFor(static_cast<int>(masks.size()), [&](int n) {
    if (!masks[n]) return;
    const Mask& own = *masks[n];
    std::optional<Mask> settled;
    for (const auto& rival : masks) {
      if (!rival || rival == masks[n]) continue;
      const IndexMap map(own.grid(), rival->grid());
      forEachVoxel(overlap(own.grid(), rival->grid()), [&](int i, int j, int k) {
        if (own(i, j, k) <= 0) return;
        const float claim = sampleAt(*rival, map(i, j, k));
        if (!hasData(claim) || claim <= kMaskSurface) return;
        if (!settled) settled = own.copy();
        std::int8_t& score = (*settled)(i, j, k);
        score =
            std::min(score, static_cast<std::int8_t>(std::lround(static_cast<float>(own(i, j, k)) - claim)));
      });
    }
    if (!settled) return;
    removeIslands(*settled);
    spine.vertebrae[n].mask = std::make_shared<const Mask>(std::move(*settled));
  });
}

}  // namespace endplate
