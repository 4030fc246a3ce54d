#include "inference/pipeline/methods/slice_peaks.h"

#include "core/geometry/moments.h"

namespace endplate {
namespace {

constexpr double kThreshold = 50.0 / 255;

/// Where the slice of `peak` crosses `level` near it, found between neighbouring voxels.
std::vector<Vec3> contourAround(const Image<float>& map, const Index3& peak, double level) {
  const int reach = static_cast<int>(20 / map.grid().spacing.x());
  const Index3 span(reach, reach, 0);
  const IndexBox box{.first = (peak - span).cwiseMax(0),
                     .end = (peak + span + Index3::UnitZ()).cwiseMin(map.grid().size - Index3(1, 1, 0))};
  std::vector<Vec3> contour;
  forEachVoxel(box, [&](int i, int j, int k) {
    const double here = map(i, j, k) - level;
    for (const int axis : {0, 1}) {
      const double next = map(i + 1 - axis, j + axis, k) - level;
      if (here * next < 0) contour.emplace_back(Vec3(i, j, k) + Vec3::Unit(axis) * here / (here - next));
    }
  });
  return contour;
}

/// The first highest voxel of each slice, within the box.
std::vector<Index3> brightestIn(const Image<float>& map, const IndexBox& box) {
  std::vector<Index3> places;
  forEachVoxel(box, [&](int i, int j, int k) {
    if (places.empty() || places.back().z() < k) places.emplace_back(i, j, k);
    if (Index3& best = places.back(); map(i, j, k) > map(best.x(), best.y(), k)) best = {i, j, k};
  });
  return places;
}

/// The column around where most slices have their peak. The head of a humerus or a femur can outshine the
/// vertebra in its slice.
IndexBox aroundSpine(const Image<float>& map) {
  constexpr double kReach = 90;
  IndexBox column{.end = map.grid().size};
  std::vector<Index3> places = brightestIn(map, column);
  std::erase_if(places, [&](const Index3& at) { return map(at.x(), at.y(), at.z()) < kThreshold; });
  for (int axis = 0; axis < 2 && !places.empty(); ++axis) {
    const auto middle = places.begin() + (std::ssize(places) / 2);
    std::ranges::nth_element(places, middle, {}, [axis](const Index3& at) { return at[axis]; });
    const int reach = static_cast<int>(kReach / map.grid().spacing[axis]);
    column.first[axis] = std::max((*middle)[axis] - reach, 0);
    column.end[axis] = std::min((*middle)[axis] + reach + 1, column.end[axis]);
  }
  return column;
}

}  // namespace

std::vector<double> savitzkyGolay(const std::vector<double>& curve, int half) {
  const double m = half;
  const double norm = ((4 * m * m) - 1) * ((2 * m) + 3) / 3;
  const int count = static_cast<int>(curve.size());
  std::vector<double> smooth(count);
  for (int n = 0; n < count; ++n) {
    for (int step = std::max(-half, -n); step <= half && n + step < count; ++step) {
      smooth[n] += curve[n + step] * ((3 * m * m) + (3 * m) - 1 - (5 * step * step)) / norm;
    }
  }
  return smooth;
}

std::vector<int> peaksOf(const std::vector<double>& curve, double least, int apart) {
  const int count = static_cast<int>(curve.size());
  std::vector<int> summits;
  for (int n = 0; n < count; ++n) {
    if (curve[n] >= least && (n == 0 || curve[n] > curve[n - 1]) &&
        (n + 1 == count || curve[n] >= curve[n + 1]))
      summits.push_back(n);
  }
  std::vector<int> peaks;
  std::ranges::copy_if(summits, std::back_inserter(peaks), [&](int n) {
    return std::ranges::none_of(summits, [&](int other) {
      return std::abs(other - n) <= apart && std::pair(curve[other], n) > std::pair(curve[n], other);
    });
  });
  return peaks;
}

std::optional<Vec3> circleCentre(const std::vector<Vec3>& points) {
  if (points.size() < 3) return std::nullopt;
  // On a circle, x² + y² is linear in x and y, with twice the centre as its slope.
  Moments lifted;
  for (const Vec3& point : points) lifted.add(Vec3(point.x(), point.y(), point.head<2>().squaredNorm()), 1);
  const Mat3 spread = lifted.covariance();
  const Eigen::Matrix2d flat = spread.topLeftCorner<2, 2>();
  if (flat.determinant() < 1e-6) return std::nullopt;
  const Eigen::Vector2d centre = flat.inverse() * spread.topRightCorner<2, 1>() / 2;
  return Vec3(centre.x(), centre.y(), points.front().z());
}

std::vector<Vertebra> readSlicePeaks(const Image<float>& map) {
  const Grid& grid = map.grid();
  const std::vector<Index3> places = brightestIn(map, aroundSpine(map));
  std::vector<double> maxima(places.size());
  std::ranges::transform(places, maxima.begin(),
                         [&](const Index3& at) { return map(at.x(), at.y(), at.z()); });

  const auto slices = [&](double millimetres) {
    return std::max(2, static_cast<int>(millimetres / grid.spacing.z()));
  };
  std::vector<Vertebra> found;
  for (const int k : peaksOf(savitzkyGolay(maxima, slices(6)), kThreshold, slices(10))) {
    Moments centres;
    for (int tenths = 2; tenths < 6; ++tenths) {
      const double level = std::lerp(maxima[k], kThreshold, tenths / 10.0);
      if (const auto centre = circleCentre(contourAround(map, places[k], level))) centres.add(*centre, 1);
    }
    const Vec3 index = centres.mass > 0 ? centres.mean() : places[k].cast<double>();
    found.push_back(
        {.pose = {.centroid = grid.toWorld(index)}, .confidence = std::min(1.0, 0.3 + maxima[k])});
  }
  return found;
}

}  // namespace endplate
