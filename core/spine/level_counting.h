#pragma once

#include "core/spine/spine.h"

namespace endplate {

/// How far apart the centroids of these two would be as direct neighbours.
double usualDistance(const Pose& upper, const Pose& lower);

/// Names a chain of bodies, given from head to foot, with the unbroken run of levels that their
/// `evidence` fits best. With `mayHoldSacrum`, the first that turns out sacral becomes the spine's
/// `sacrum` and those below it are dropped.
///
/// A level counts as known only if it is reached from C1-C2 or from the sacrum without a gap, and if
/// every vertebra on that stretch also looks like its region, which is where ribs speak. So a spine with
/// an extra or a missing vertebra stays a guess wherever that could matter.
Spine countLevels(std::vector<Vertebra> chain, bool mayHoldSacrum = true);

}  // namespace endplate
