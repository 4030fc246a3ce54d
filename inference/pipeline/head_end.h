#pragma once

#include "inference/pipeline/analysis.h"

namespace endplate {

// Which end of a spine is the head is what the detector knows least, and left and right depend on it.

/// The same axes with head and foot, and so left and right, exchanged.
inline Mat3 upsideDown(const Mat3& axes) { return axes * Vec3(-1, 1, -1).asDiagonal(); }

/// Pedicles leave the upper half of a body. False if these masks do not show that clearly, as in a neck.
bool pediclesLookUpright(std::span<const Vertebra> segmented);

/// Segments a few vertebrae both ways up. The segmenter has only ever seen upright ones, and is surer of
/// them.
bool isUpsideDown(const Volume& volume, std::span<const Vertebra> vertebrae, const Model& model,
                  const Work& work);

}  // namespace endplate
