#pragma once

#include "core/execution/work.h"
#include "core/simulation/cone_beam/orbit.h"
#include "core/volume/image.h"

namespace endplate {

/// How the device turns its projections into grey values.
struct Reconstruction {
  /// The patient is wider than the detector. Each row is taken to go on for this share of the thickness
  /// measured at its end; much less leaves a bright rim, much more a dark one.
  double extrapolation = 0.28;
  /// Fill the corners of the cube, which only some views see, with air.
  bool padCorners = true;
  /// The grey value is gain * min(HU, ceiling) + offset.
  double gain = 1;
  double offset = 0;
  double ceilingHu = 30000;
};

/// Feldkamp's weights, Parker's weights for the short scan, and the ramp filter. The result is wider
/// than the detector if the corners are wanted.
Projection filtered(const Projection& water, const Orbit& orbit, int view, const Reconstruction& settings);

/// The cube, centred on the origin, from every view's filtered projection.
Image<std::int16_t> backProject(const std::vector<Projection>& views, const Orbit& orbit,
                                const Reconstruction& settings, const Work& work);

}  // namespace endplate
