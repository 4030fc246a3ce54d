#pragma once

#include "core/volume/image.h"

namespace endplate {

/// One vertebra's shape as a smooth score on a small grid of its own, which is usually oblique. The
/// bone is where the trilinear score exceeds kMaskSurface. Outlines, meshes and the exported label
/// image all come from this one field, so they agree, whatever the scan's voxel size.
/// The outermost voxels are always outside, which makes every surface closed.
using Mask = Image<std::int8_t>;

/// Between two integers, so that no voxel lies exactly on the surface.
inline constexpr float kMaskSurface = 0.5F;
inline constexpr std::int8_t kMaskInside = 127;
inline constexpr std::int8_t kMaskOutside = -127;

/// The trilinear score at a point in patient space; kMaskOutside beyond the mask's grid.
float scoreAt(const Mask& mask, const Vec3& point);

/// The voxels with this label; the grid is empty if there are none.
Mask maskOfLabel(const LabelImage& labels, int label);

}  // namespace endplate
