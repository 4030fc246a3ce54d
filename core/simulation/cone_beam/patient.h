#pragma once

#include "core/simulation/cone_beam/orbit.h"
#include "core/simulation/shapes/solid.h"
#include "core/spine/spine.h"
#include "core/volume/volume.h"

namespace endplate {

/// Densities of water and of cortical bone, as columns along z on a square of voxels around the origin.
struct Matter {
  double spacing = 1;
  int side = 0;
  Eigen::ArrayXXf water;  ///< Column x + side * y.
  Eigen::ArrayXXf bone;
};

/// What lies in the beam. The two add up: only the middle needs small voxels.
struct Patient {
  Matter middle;
  Matter periphery;
};

/// Samples a CT in the frame of the cube. Beyond the CT's edge a trunk of soft tissue goes on around
/// the spine, which is in the CT's space.
Patient patientFrom(const Volume& ct, const Spine& spine, const Frame& cube, double voxelSize);

}  // namespace endplate
