#pragma once

#include "core/simulation/cone_beam/detector.h"
#include "core/simulation/cone_beam/reconstruction.h"

namespace endplate {

inline constexpr int kFewestConeBeamVoxels = 32;
inline constexpr int kMostConeBeamVoxels = 512;

struct ConeBeamSpec {
  /// The 160 mm cube in the CT's space. The C-arm turns about its third axis. The axes are right-handed.
  Frame cube;
  int voxels = 160;  ///< Along each edge. The views and the detector's pixels follow.
  std::uint64_t seed = 1;
  ImplantPlan implants;
  Exposure exposure;
  Reconstruction reconstruction;
};

/// Implants (in about half), dose, scatter, truncation and grey scale drawn from the seed.
ConeBeamSpec randomConeBeamSpec(const Frame& cube, int voxels, std::uint64_t seed);

/// All in the cube's own space, as a C-arm writes it: centred on the origin, with axes x, y and z.
struct ConeBeamScan {
  Volume volume;
  /// The vertebrae that reach into the field, with their whole masks, flagged CutOff and Metal.
  Spine spine;
  Implants implants;
};

/// Scans a CT in Hounsfield units, whose true vertebrae are `spine`, with a simulated C-arm.
/// Throws std::invalid_argument for a voxel count out of range.
ConeBeamScan simulateConeBeam(const Volume& ct, const Spine& spine, const ConeBeamSpec& spec,
                              const Work& work = {});

/// Whether every view sees this point of the cube's space.
bool isInField(const Vec3& point);

}  // namespace endplate
