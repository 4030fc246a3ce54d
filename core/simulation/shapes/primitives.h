#pragma once

#include "core/simulation/shapes/solid.h"

namespace endplate {

/// One end of a limb, with the radii of its elliptic cross-section.
struct LimbEnd {
  Vec3 centre;
  double narrow = 1;  ///< At right angles to the limb's `up`.
  double tall = 1;    ///< Along `up`.
};

/// A tapering bar with rounded ends. `flare` widens both ends by that share against its middle.
Primitive limb(const LimbEnd& from, const LimbEnd& to, const Vec3& up = Vec3::UnitZ(), double flare = 0);

/// A round bar with rounded ends.
Primitive capsule(const Vec3& from, const Vec3& to, double radius);

Primitive ellipsoid(const Frame& frame, const Vec3& radii);

Primitive roundedBox(const Frame& frame, const Vec3& size, double rounding);

/// The shape of a vertebral body or a disc, around the origin of axes left, posterior, superior.
struct Drum {
  double width = 0;
  double depth = 0;
  double anteriorHeight = 0;
  double posteriorHeight = 0;
  double hollow = 0;  ///< How far the middle of each endplate lies below its rim.
  double waist = 0;   ///< The share by which it narrows at half height.
  double taper = 0;   ///< The share by which it narrows to the front: a heart, not a kidney.

  [[nodiscard]] double meanHeight() const { return (anteriorHeight + posteriorHeight) / 2; }
};

Primitive drum(const Frame& frame, const Drum& shape);

/// A level cross-section of a tube: an ellipse with radii along x and y.
struct TubeSection {
  Vec3 centre;
  double radiusX = 1;
  double radiusY = 1;
};

/// Runs through two or more sections, which are ordered by falling z.
Primitive tube(const std::vector<TubeSection>& sections);

}  // namespace endplate
