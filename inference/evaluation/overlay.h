#pragma once

#include "core/spine/spine.h"
#include "core/volume/volume.h"

namespace endplate {

/// Red, green and blue bytes, top row first.
struct Picture {
  int width = 0;
  int height = 0;
  std::vector<std::array<std::uint8_t, 3>> pixels;
};

/// A sagittal and a coronal section that follow the spine, and each vertebra's axial plane. Masks are
/// tinted, each centroid carries its axial plane as a line, and `reference`, if given, is outlined in white.
Picture overlayOf(const Volume& scan, const Spine& spine, const LabelImage* reference);

}  // namespace endplate
