#pragma once

#include <map>
#include <set>

#include "core/geometry/vec.h"
#include "core/spine/level.h"

namespace endplate {

/// A synthetic patient. The default is the built-in phantom. Angles are in degrees.
struct PhantomSpec {
  std::uint64_t seed = 1;

  /// The stretch that has bones. From C1 it includes the skull, and to the last lumbar vertebra the
  /// sacrum. C1 to L6 is always the whole spine, with or without an L6.
  Level first = Level::T11;
  Level last = Level::L4;
  bool hasT13 = false;
  bool hasL6 = false;

  double scale = 1;          ///< 0.6 is a young child.
  double individuality = 0;  ///< 1 lets proportions differ from the textbook about as much as people's do.
  double discHeight = 1;     ///< A factor.

  double neckLordosis = 15;  ///< C2 to C7.
  double kyphosis = 38;      ///< T1 to T12.
  double lordosis = 36;      ///< L1 to the last lumbar vertebra.
  double steepL5 = 0;        ///< More forward tilt for the last lumbar vertebra and the sacrum.
  double scoliosis = 16;     ///< Cobb angle; positive is convex to the left.
  Level apex = Level::L1;
  double curveLevels = 3;  ///< From the apex to either end vertebra.

  std::map<Level, double> collapsed;  ///< The share of its anterior height that a body has lost.
  std::set<Level> laminectomy;
  std::set<Level> fusedToNext;  ///< Bone fills the disc below.
  double osteophytes = 0;       ///< From none at 0 to bridging at 1.

  double boneDensity = 1;  ///< A factor; 0.4 is weak bone.
  double noiseHu = 14;

  /// Turns the patient about the middle of the stretch, which lies at the origin.
  Mat3 orientation = rotationAbout(Vec3(0.3, 0.4, 1), 13);
};

/// A whole spine, lying straight, with variations drawn from the seed.
PhantomSpec randomPhantomSpec(std::uint64_t seed);

}  // namespace endplate
