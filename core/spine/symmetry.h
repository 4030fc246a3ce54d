#pragma once

#include "core/spine/occupancy.h"

namespace endplate {

struct MirrorPlane {
  Vec3 point;
  Vec3 normal;
};

/// The nearest plane in which the shape mirrors itself best. Parts with no counterpart, such as a
/// transverse process that the scan cuts off, count for little.
MirrorPlane fitMirrorPlane(const Occupancy& shape, MirrorPlane plane);

}  // namespace endplate
