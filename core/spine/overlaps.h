#pragma once

#include "core/spine/spine.h"

namespace endplate {

/// Where two masks claim the same place, the higher score keeps it, so that their meshes touch and do
/// not cross. A mask that loses nothing keeps its pointer.
void settleOverlaps(Spine& spine);

}  // namespace endplate
