#pragma once

#include <span>

#include "core/spine/vertebra.h"

namespace endplate {

double totalConfidence(std::span<const Vertebra> bodies);

/// The mean of the bodies' axes, weighted by confidence. There must be at least one.
Mat3 meanAxes(std::span<const Vertebra> bodies);

/// The bodies that stack up best as one spine, from head to foot. A weak one is kept where it closes a
/// gap, and a lone one elsewhere is not. One that faces against its neighbours is turned round.
std::vector<Vertebra> chainOf(std::vector<Vertebra> bodies);

/// The vertebra whose centroid is nearest to `pose`'s, if it lies inside that body's reach.
const Vertebra* counterpartOf(const Pose& pose, const std::vector<Vertebra>& candidates);

}  // namespace endplate
