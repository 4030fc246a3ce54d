#pragma once

#include <filesystem>
#include <map>

#include "core/spine/spine.h"

namespace endplate {

/// What a look at one scan's overlay found wrong. Vertebrae are named by a point near their centroid, so
/// that a correction outlives the model that needed it.
struct LabelCorrection {
  bool skip = false;
  std::optional<std::pair<Level, Vec3>> anchor;  ///< The others are counted from this one.
  std::vector<Vec3> drop;
};

/// By case name.
std::map<std::string, LabelCorrection> readLabelCorrections(const std::filesystem::path& file);

/// Leaves out what is dropped or very unsure, and confirms the levels of the rest.
Spine corrected(Spine spine, const LabelCorrection& correction);

}  // namespace endplate
