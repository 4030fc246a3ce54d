#include "inference/pipeline/methods/cylinders.h"

#include <numeric>

#include <Eigen/Eigenvalues>

#include "core/geometry/moments.h"
#include "core/volume/sampling.h"

namespace endplate {
namespace {

struct Cylinder {
  std::vector<Vec3> points;
  std::vector<double> probabilities;

  [[nodiscard]] Vec3 centre() const {
    return std::accumulate(points.begin(), points.end(), Vec3(Vec3::Zero())) /
           static_cast<double>(points.size());
  }
};

std::vector<Cylinder> cylindersIn(const Image<float>& map) {
  Cylinder drawn;
  forEachVoxel(map.grid(), [&](int i, int j, int k) {
    if (map(i, j, k) < 0.5F) return;
    drawn.points.push_back(map.grid().toWorld(Vec3(i, j, k)));
    drawn.probabilities.push_back(map(i, j, k));
  });
  // Face neighbours only: across an edge, the cylinders of a neck would run together.
  const std::vector<int> clusters = clusterByDensity(drawn.points, 1.1 * map.grid().spacing.x(), 5);
  std::vector<Cylinder> cylinders;
  for (std::size_t n = 0; n < clusters.size(); ++n) {
    if (clusters[n] < 0) continue;
    cylinders.resize(std::max<std::size_t>(cylinders.size(), clusters[n] + 1));
    cylinders[clusters[n]].points.push_back(drawn.points[n]);
    cylinders[clusters[n]].probabilities.push_back(drawn.probabilities[n]);
  }
  if (cylinders.empty()) return cylinders;
  // The paper takes half of the largest, but one pair that has merged would then remove all the others.
  std::vector<std::size_t> sizes;
  for (const Cylinder& cylinder : cylinders)
    sizes.insert(sizes.end(), cylinder.points.size(), cylinder.points.size());
  std::ranges::sort(sizes);
  std::erase_if(cylinders, [&](const Cylinder& cylinder) {
    return 2 * cylinder.points.size() < sizes[sizes.size() / 2];
  });
  return cylinders;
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
