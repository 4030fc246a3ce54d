#pragma once

#include "core/spine/occupancy.h"
#include "core/spine/vertebra.h"

namespace endplate {

/// One endplate as a plane, in the coordinates of a pose.
struct EndplateFit {
  double height = 0;  ///< Along the superior axis, over the centroid.
  double pitch = 0;   ///< In radians; positive if it rises towards the back.
  double trust = 0;   ///< From 0 to 1; under 1 only if much of it is unseen or missing.
};

/// `side` is 1 for the upper endplate and -1 for the lower. It is sought up to `reach` from the centroid.
EndplateFit fitEndplate(const Occupancy& shape, const Pose& pose, int side, double reach,
                        const IsSeen& isSeen);

}  // namespace endplate
