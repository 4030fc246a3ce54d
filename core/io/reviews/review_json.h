#pragma once

#include <functional>

#include "core/spine/review.h"

namespace endplate {

/// A mask, and the length of its compressed voxels in the file.
struct MaskEntry {
  std::shared_ptr<const Mask> mask;
  std::size_t bytes = 0;
};

/// One line. Vertebrae refer to their masks by position in `masks`, which holds them all.
std::string reviewToJson(const Review& review, const std::vector<MaskEntry>& masks);

/// Called for each mask in turn, with its grid and the length of its compressed voxels.
using MaskReader = std::function<std::shared_ptr<const Mask>(const Grid&, std::size_t)>;

/// Throws std::invalid_argument for anything that is not a possible review.
Review reviewFromJson(std::string_view text, const MaskReader& readMask);

}  // namespace endplate
