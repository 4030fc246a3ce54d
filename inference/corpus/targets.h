#pragma once

#include "inference/corpus/scene.h"
#include "inference/model/detector_layout.h"

namespace endplate {

struct CellTargets {
  /// A cell inside a vertebral body.
  struct Hit {
    int cell;
    Cell::Values target;
    int look;
  };

  std::vector<float> objects;  ///< For each cell 1, 0 or kIgnored.
  std::vector<Hit> hits;
};

/// For yolo.
CellTargets cellTargets(const Scene& scene, const std::vector<Cell>& cells);

/// For plane-unet: three images, for the sagittal, coronal and axial plane. Each has a flat cylinder around
/// every canal centre, with the value 1, 2 or 3 for its region.
std::vector<Image<float>> cylinderTargets(const Scene& scene);

/// For dense-unet: one image that rises from 0 to 1 towards each centroid.
std::vector<Image<float>> closenessTargets(const Scene& scene);

/// Equation 1 of Cheng et al., scaled to 1, for a voxel at `offset` from the centroid.
double closeness(const Vec3& offset, double radius, double height);

}  // namespace endplate
