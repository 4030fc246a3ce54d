#pragma once

#include "core/spine/vertebra_frame.h"

namespace endplate {

/// From endplate to endplate in the mid-sagittal plane, in millimetres.
struct BodyHeights {
  double anterior = 0;
  double middle = 0;
  double posterior = 0;
};

/// Empty without a mask, for C1 and C2, and if the centroid lies outside the bone.
std::optional<BodyHeights> bodyHeightsOf(const Vertebra& vertebra);

/// A pedicle at its narrowest, in the axial plane where that is widest. Outer cortex to outer cortex.
struct Pedicle {
  Vec3 medialWall = Vec3::Zero();
  Vec3 lateralWall = Vec3::Zero();

  [[nodiscard]] Vec3 centre() const { return (medialWall + lateralWall) / 2; }
  [[nodiscard]] double width() const { return (lateralWall - medialWall).norm(); }
};

/// Empty without a mask, for C1, and if no bone joins the body to the arch on that side.
std::optional<Pedicle> pedicleOf(const Vertebra& vertebra, Side side);

/// Degrees between two vertebrae's axial planes. They are seen from the front and from the side of the
/// pair itself, so that it does not matter how the patient lies.
struct CurveAngles {
  double cobb = 0;      ///< Positive if the curve is convex to the left.
  double kyphosis = 0;  ///< Negative for a lordosis.
};

CurveAngles curveAnglesBetween(const Pose& upper, const Pose& lower);

}  // namespace endplate
