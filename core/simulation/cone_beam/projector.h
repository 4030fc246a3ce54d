#pragma once

#include "core/simulation/cone_beam/metal_piece.h"
#include "core/simulation/cone_beam/patient.h"

namespace endplate {

/// The millimetres of each material on the way to each pixel.
struct PathLengths {
  Projection water;
  Projection bone;
  /// On pixels that are split `metalSplit` times each way, because an edge of metal inside a pixel is
  /// itself a source of streaks.
  Projection metal;
  int metalSplit = 1;
};

PathLengths project(const Patient& patient, const std::vector<MetalPiece>& metal, const Orbit& orbit,
                    int view);

}  // namespace endplate
