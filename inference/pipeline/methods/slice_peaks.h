#pragma once

#include <optional>

#include "core/spine/vertebra.h"

namespace endplate {

/// A Savitzky-Golay filter: each value becomes that of a parabola fitted to `half` values on either side.
/// Beyond its ends the curve counts as 0.
std::vector<double> savitzkyGolay(const std::vector<double>& curve, int half);

/// The local maxima that reach `least` and have no higher one within `apart` places.
std::vector<int> peaksOf(const std::vector<double>& curve, double least, int apart);

/// The centre of the least-squares circle through points of equal z. Empty if they lie on a line.
std::optional<Vec3> circleCentre(const std::vector<Vec3>& points);

/// Algorithm 2 of Cheng et al.: centroids from dense-unet's map, whose slices are transversal. Each result
/// has its centroid and confidence.
std::vector<Vertebra> readSlicePeaks(const Image<float>& map);

}  // namespace endplate
