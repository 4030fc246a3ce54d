#pragma once

#include "core/geometry/mesh.h"
#include "core/spine/mask.h"

namespace endplate {

/// The mask's surface: smooth, closed, manifold and facing outward. Empty if the mask is.
/// Safe to call from several threads.
Mesh meshOf(const Mask& mask);

/// The same from a coarser grid, with at most about `triangles`, for drawing on software OpenGL.
Mesh displayMeshOf(const Mask& mask, int triangles = 12'000);

}  // namespace endplate
