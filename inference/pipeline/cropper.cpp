#include "inference/pipeline/cropper.h"

#include "core/volume/sampling.h"

namespace endplate {

Cropper::Cropper(const Volume& scan, std::span<const Vertebra> vertebrae, const SegmenterShape& shape)
    : scan_(scan) {
  Eigen::AlignedBox3i needed;
  double finest = std::numeric_limits<double>::max();
  for (const Vertebra& vertebra : vertebrae) {
    const Grid crop = cropGrid(shape, vertebra.pose);
    // With room for a crop that is cut again, or the other way up.
    const IndexBox box = overlap(scan.grid(), crop.part(Index3::Constant(-10), crop.size.array() + 20));
    if (!box.empty()) needed.extend(box.first).extend(box.end);
    finest = std::min(finest, crop.spacing.minCoeff());
  }
  if (!needed.isEmpty() && 2 * scan.grid().spacing.minCoeff() <= finest) {
    coarse_ = shrink(scan, 1.08 * finest, {.first = needed.min(), .end = needed.max()});
  }
}

Image<float> Cropper::cut(const Grid& crop) const { return resample(coarse_ ? *coarse_ : scan_, crop); }

}  // namespace endplate
