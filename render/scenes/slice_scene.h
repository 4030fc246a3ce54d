#pragma once

#include "render/scenes/grey_layer.h"
#include "render/scenes/shapes.h"

namespace endplate {

/// All that a picture of a slice depends on, apart from the scan.
struct SliceState {
  ViewFrame frame;
  GreyWindow window;
  std::vector<Shape> shapes;
  /// If not 0, each pixel is the brightest value within this many millimetres, centred on the frame.
  double slab = 0;

  bool operator==(const SliceState&) const = default;
};

void drawSlice(const Volume& volume, const SliceState& state, Picture& picture);

}  // namespace endplate
