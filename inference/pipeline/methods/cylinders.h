#pragma once

#include <span>

#include "core/spine/vertebra.h"

namespace endplate {

/// DBSCAN. Each point's cluster from 0 up, or -1 for noise. A point with at least `leastNeighbours` within
/// `reach`, itself included, is a core point.
std::vector<int> clusterByDensity(const std::vector<Vec3>& points, double reach, int leastNeighbours);

/// The direction in which points of these weights spread least.
Vec3 flattestDirection(std::span<const Vec3> points, std::span<const double> weights);

/// Reads plane-unet's maps as Doerrich et al. do. They are the probabilities of the sagittal, coronal and
/// axial cylinder, then those of the three regions. A cylinder has no front or top, so these are taken from
/// the grid's axes. Each result has its canal centre, axes, region and confidence.
std::vector<Vertebra> readCylinders(std::span<const Image<float>> maps);

}  // namespace endplate
