#pragma once

#include "core/simulation/cone_beam/implants.h"
#include "core/simulation/cone_beam/projector.h"
#include "core/simulation/random.h"

namespace endplate {

struct Exposure {
  /// Detected behind the patient, per square millimetre at the axis, over the whole scan.
  double photons = 2e6;
  /// Scatter over primary signal behind 250 mm of water, as far as grid and software leave it.
  double scatter = 0.08;
};

/// What the device measures and makes of it: for each pixel, the millimetres of water that would have
/// given its signal. Bone and metal harden the beam more than water does, and that stays uncorrected.
Projection measure(const PathLengths& paths, Alloy alloy, const Exposure& exposure, const Orbit& orbit,
                   Random& random);

}  // namespace endplate
