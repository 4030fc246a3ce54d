#pragma once

#include <optional>

#include "core/volume/volume.h"
#include "inference/model/description.h"

namespace endplate {

/// Cuts crops out of a scan. One with far finer voxels than a crop's is averaged down first, once, and
/// only around the vertebrae.
class Cropper {
 public:
  Cropper(const Volume& scan, std::span<const Vertebra> vertebrae, const SegmenterShape& shape);

  [[nodiscard]] Image<float> cut(const Grid& crop) const;

 private:
  const Volume& scan_;
  std::optional<Volume> coarse_;
};

}  // namespace endplate
