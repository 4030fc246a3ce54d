#pragma once

#include "render/scenes/shapes.h"

namespace endplate {

/// Draws where the frame cuts each shape's surface; the selected one is bolder and on top.
/// `lineWidth` is in pixels.
void drawOutlines(std::span<const Shape> shapes, const ViewFrame& frame, double lineWidth, Picture& picture);

}  // namespace endplate
