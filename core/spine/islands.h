#pragma once

#include "core/spine/mask.h"

namespace endplate {

/// Removes every piece under a twentieth of the largest, and fills enclosed holes. Larger pieces stay:
/// a pars defect or the edge of the scan can part an arch from its body.
void removeIslands(Mask& mask);

}  // namespace endplate
