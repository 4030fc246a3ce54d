#pragma once

#include <optional>

#include "render/scenes/view_frame.h"

namespace endplate {

class Annotator;
class Workspace;

/// Draws the measurements that lie in a slice, and the chosen tool's handles or brush.
void drawToolOverlay(Annotator& painter, Workspace& workspace, const std::optional<Vec2>& pointer);

}  // namespace endplate
