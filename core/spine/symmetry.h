#pragma once

#include "core/spine/occupancy.h"

namespace endplate {

struct MirrorPlane {
  Vec3 point;
  Vec3 normal;
};

/// The nearest plane in which the shape mirrors itself best. Parts with no counterpart count for little,
/// and not at all if it is unseen.
MirrorPlane fitMirrorPlane(const Occupancy& shape, MirrorPlane plane, const IsSeen& isSeen);

}  // namespace endplate
