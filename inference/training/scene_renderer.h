#pragma once

#include "inference/corpus/view.h"
#include "inference/networks/layers.h"

namespace endplate {

/// What a label map has to be turned into once, before scans can be rendered from any view of it:
/// [1, 3, z, y, x] with the share of bone, of bone below its surface, and of bone in the neighbourhood.
/// `smoothing` passes keep thin walls from aliasing in coarse samples.
Tensor boneFields(const Tensor& labels, const Vec3& spacing, int smoothing);

/// Scans in Hounsfield units, each with its own bone density, cortex, soft tissue and clutter.
/// `fields` is [batch, 3, z, y, x] and `labels` is [batch, z, y, x].
Tensor renderScans(const Tensor& fields, const Tensor& labels);

}  // namespace endplate
