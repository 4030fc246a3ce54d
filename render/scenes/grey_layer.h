#pragma once

#include "core/volume/volume.h"
#include "render/scenes/picture.h"

namespace endplate {

/// The stretch of grey values that runs from black to white.
struct GreyWindow {
  double level = 400;
  double width = 1700;

  bool operator==(const GreyWindow&) const = default;
};

enum class WindowPreset : std::uint8_t { Bone, SoftTissue, Metal };

/// The preset on the grey scale that has this bone window.
GreyWindow windowOf(WindowPreset preset, const GreyWindow& bone);

/// From the scan's own grey values, which for a CBCT are not Hounsfield units.
GreyWindow boneWindowOf(const Volume& volume);

/// Fills the picture with the trilinear slice: black where there is no scan, striped in a gap.
void drawGrey(const Volume& volume, const ViewFrame& frame, const GreyWindow& window, Picture& picture);

}  // namespace endplate
