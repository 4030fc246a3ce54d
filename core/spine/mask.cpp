#include "core/spine/mask.h"

#include <utility>

#include "core/volume/sampling.h"

namespace endplate {

float scoreAt(const Mask& mask, const Vec3& point) {
  const float score = sampleAt(mask, mask.grid().toIndex(point));
  return hasData(score) ? score : kMaskOutside;
}

Mask maskOfLabel(const LabelImage& labels, int label) {
  Eigen::AlignedBox3i bounds;
  forEachVoxel(labels.grid(), [&](int i, int j, int k) {
    if (std::cmp_equal(labels(i, j, k), label)) bounds.extend(Index3(i, j, k));
  });
  if (bounds.isEmpty()) return {};
  const Index3 first = bounds.min().array() - 1;
  Mask mask(labels.grid().part(first, bounds.sizes().array() + 3), kMaskOutside);
  forEachVoxel(IndexBox{.first = bounds.min(), .end = bounds.max().array() + 1}, [&](int i, int j, int k) {
    if (std::cmp_equal(labels(i, j, k), label))
      mask(i - first.x(), j - first.y(), k - first.z()) = kMaskInside;
  });
  return mask;
}

}  // namespace endplate
