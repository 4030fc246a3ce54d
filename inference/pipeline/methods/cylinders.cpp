#include "inference/pipeline/methods/cylinders.h"

#include <numeric>
#include <utility>

#include <Eigen/Eigenvalues>

#include "core/geometry/moments.h"
#include "core/volume/sampling.h"

namespace endplate {
namespace {

struct Cylinder {
  std::vector<Vec3> points;
  std::vector<double> probabilities;

  void add(const Vec3& point, double probability) {
    points.push_back(point);
    probabilities.push_back(probability);
  }

  [[nodiscard]] Vec3 centre() const {
    return std::accumulate(points.begin(), points.end(), Vec3(Vec3::Zero())) /
           static_cast<double>(points.size());
  }
};

/// The clusters of those points that reach `least`.
std::vector<Cylinder> clustersOf(const Cylinder& drawn, double least, double spacing) {
  Cylinder kept;
  for (std::size_t n = 0; n < drawn.points.size(); ++n) {
    if (drawn.probabilities[n] >= least) kept.add(drawn.points[n], drawn.probabilities[n]);
  }
  // Face neighbours only: across an edge, the cylinders of a neck would run together.
  const std::vector<int> numbers = clusterByDensity(kept.points, 1.1 * spacing, 5);
  std::vector<Cylinder> clusters;
  for (std::size_t n = 0; n < numbers.size(); ++n) {
    if (numbers[n] < 0) continue;
    clusters.resize(std::max<std::size_t>(clusters.size(), numbers[n] + 1));
    clusters[numbers[n]].add(kept.points[n], kept.probabilities[n]);
  }
  return clusters;
}

std::vector<Cylinder> cylindersIn(const Image<float>& map) {
  constexpr std::array kThresholds{0.2, 0.5, 0.7, 0.85};
  const double spacing = map.grid().spacing.x();
  Cylinder drawn;
  forEachVoxel(map.grid(), [&](int i, int j, int k) {
    if (map(i, j, k) >= kThresholds.front()) drawn.add(map.grid().toWorld(Vec3(i, j, k)), map(i, j, k));
  });
  std::vector<Cylinder> open = clustersOf(drawn, kThresholds.front(), spacing);
  if (open.empty()) return {};
  // The paper takes half of the largest, but one pair that has merged would then remove all the others.
  std::vector<std::size_t> sizes;
  for (const Cylinder& cylinder : open)
    sizes.insert(sizes.end(), cylinder.points.size(), cylinder.points.size());
  std::ranges::sort(sizes);
  const std::size_t usual = sizes[sizes.size() / 2];
  std::erase_if(open, [&](const Cylinder& cylinder) { return 2 * cylinder.points.size() < usual; });

  // Neighbours that have run together come apart at a higher threshold.
  for (const double threshold : std::span(kThresholds).subspan(1)) {
    for (Cylinder& cluster : std::exchange(open, {})) {
      if (2 * cluster.points.size() < 3 * usual) {
        open.push_back(std::move(cluster));
      } else {
        std::ranges::move(clustersOf(cluster, threshold, spacing), std::back_inserter(open));
      }
    }
  }
  return open;
}

const Cylinder* crossing(const std::vector<Cylinder>& cylinders, const Vec3& centre) {
  const auto distance = [&](const Cylinder& cylinder) { return (cylinder.centre() - centre).norm(); };
  const auto nearest = std::ranges::min_element(cylinders, {}, distance);
  return nearest != cylinders.end() && distance(*nearest) < 6 ? &*nearest : nullptr;
}

}  // namespace

std::vector<int> clusterByDensity(const std::vector<Vec3>& points, double reach, int leastNeighbours) {
  std::vector<int> byHeight(points.size());
  std::iota(byHeight.begin(), byHeight.end(), 0);
  const auto height = [&](int n) { return points[n].z(); };
  std::ranges::sort(byHeight, {}, height);
  const auto neighboursOf = [&](int n) {
    std::vector<int> near;
    std::copy_if(std::ranges::lower_bound(byHeight, height(n) - reach, {}, height),
                 std::ranges::upper_bound(byHeight, height(n) + reach, {}, height), std::back_inserter(near),
                 [&](int other) { return (points[other] - points[n]).squaredNorm() <= reach * reach; });
    return near;
  };

  std::vector<int> clusters(points.size(), -1);
  int count = 0;
  for (int seed = 0; seed < std::ssize(points); ++seed) {
    if (clusters[seed] >= 0 || std::ssize(neighboursOf(seed)) < leastNeighbours) continue;
    clusters[seed] = count;
    for (std::vector<int> open{seed}; !open.empty();) {
      const std::vector<int> near = neighboursOf(open.back());
      open.pop_back();
      if (std::ssize(near) < leastNeighbours) continue;
      for (const int other : near) {
        if (clusters[other] >= 0) continue;
        clusters[other] = count;
        open.push_back(other);
      }
    }
    ++count;
  }
  return clusters;
}

Vec3 flattestDirection(std::span<const Vec3> points, std::span<const double> weights) {
  Moments moments;
  for (std::size_t n = 0; n < points.size(); ++n) moments.add(points[n], weights[n]);
  return Eigen::SelfAdjointEigenSolver<Mat3>().computeDirect(moments.covariance()).eigenvectors().col(0);
}

std::vector<Vertebra> readCylinders(std::span<const Image<float>> maps) {
  const Grid& grid = maps.front().grid();
  const std::array planes{cylindersIn(maps[0]), cylindersIn(maps[1]), cylindersIn(maps[2])};
  std::vector<Vertebra> found;
  for (const Cylinder& axial : planes[2]) {
    Vertebra vertebra;
    Mat3 normals = grid.direction;
    int count = 0;
    for (int plane = 0; plane < 3; ++plane) {
      const Cylinder* cylinder = crossing(planes[plane], axial.centre());
      if (cylinder == nullptr) continue;
      const Vec3 normal = flattestDirection(cylinder->points, cylinder->probabilities);
      normals.col(plane) = normal.dot(grid.direction.col(plane)) < 0 ? -normal : normal;
      vertebra.pose.canalCentre += cylinder->centre();
      ++count;
    }
    if (count < 2) continue;
    vertebra.confidence = count / 3.0;
    vertebra.pose.canalCentre /= count;
    vertebra.pose.axes = axesFrom(normals.col(0), normals.col(2));
    constexpr std::array kLooksInRegion{7.0F, 12.0F, 5.0F};
    for (int look = 0; look < kSacralLook; ++look) {
      const auto region = static_cast<std::size_t>(regionOf(static_cast<Level>(look + 1)));
      vertebra.evidence[look] =
          sampleAt(maps[3 + region], grid.toIndex(vertebra.pose.canalCentre)) / kLooksInRegion[region];
    }
    found.push_back(vertebra);
  }
  return found;
}

}  // namespace endplate
