#pragma once

#include "core/simulation/phantom/phantom_spec.h"

namespace endplate {

/// One vertebra's proportions, in millimetres and degrees.
struct Dimensions {
  double width = 0;
  double depth = 0;
  double height = 0;
  double disc = 0;  ///< The one below.
  double canalWidth = 0;
  double canalDepth = 0;
  double pedicleWidth = 0;
  double pedicleHeight = 0;
  double transverseSpan = 0;  ///< From tip to tip.
  double spinousLength = 0;
  double spinousHeight = 0;
  double facetSpan = 0;  ///< Between the two upper joints.

  double pedicleAngle = 0;     ///< Against the sagittal plane.
  double transverseSweep = 0;  ///< Backwards.
  double spinousSlope = 0;     ///< Downwards.
  double facetTurn = 0;        ///< How far the upper joints face inwards.
  double facetRise = 0;        ///< How far they face upwards.
  double taper = 0;            ///< See Drum.
};

Dimensions dimensionsOf(Level level, const PhantomSpec& spec);

/// How far a vertebra leans forward in the spec's sagittal curves.
double forwardTiltOf(Level level, const PhantomSpec& spec);

}  // namespace endplate
