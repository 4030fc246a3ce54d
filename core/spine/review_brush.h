#pragma once

#include "core/spine/review.h"

namespace endplate {

/// A ball that is drawn from one point to another.
struct Stroke {
  Vec3 from;
  Vec3 to;
  double radius = 3;
};

/// Adds the stroke to the vertebra, which need not have a mask yet, and takes it from its neighbours.
void paintMask(Review& review, int id, const Stroke& stroke);

/// Takes the stroke from this vertebra only.
void eraseMask(Review& review, int id, const Stroke& stroke);

}  // namespace endplate
