#include "inference/model/detector_layout.h"

namespace endplate {

Cell::Values Cell::encode(const Pose& pose) const {
  Values values{};
  const auto put = [&](int channel, const Vec3& vector) {
    Eigen::Vector3f::Map(&values[channel]) = vector.cast<float>();
  };
  put(kOffset, (pose.centroid - centre) / kUnit);
  put(kSize, (pose.bodySize / kAnchors[scale]).array().log());
  put(kPosterior, pose.posterior());
  put(kSuperior, pose.superior());
  const Vec3 canal = pose.axes.transpose() * (pose.canalCentre - pose.centroid) / kUnit;
  values[kCanal] = static_cast<float>(canal.y());
  values[kCanal + 1] = static_cast<float>(canal.z());
  return values;
}

Pose Cell::decode(const Values& values) const {
  const auto get = [&](int channel) -> Vec3 { return Eigen::Vector3f::Map(&values[channel]).cast<double>(); };
  Pose pose;
  pose.centroid = centre + kUnit * get(kOffset);
  pose.bodySize = kAnchors[scale] * get(kSize).cwiseMax(-2).cwiseMin(2).array().exp();
  pose.axes = axesFrom(get(kPosterior).cross(get(kSuperior)), get(kSuperior));
  pose.canalCentre = pose.centroid + kUnit * pose.axes * Vec3(0, values[kCanal], values[kCanal + 1]);
  return pose;
}

Vec3 votingRadii(const Pose& pose, double cellSize) {
  // No point is farther than half a diagonal from a cell, so even the smallest body has a voter.
  return (0.42 * pose.bodySize).cwiseMax(0.87 * cellSize);
}

std::vector<Cell> detectorCells(const Index3& inputSize, double spacing) {
  std::vector<Cell> cells;
  for (int scale = 0; scale < 3; ++scale) {
    const int stride = YoloShape::kStrides[scale];
    const Grid grid =
        Grid::centredOn(Vec3::Zero(), inputSize / stride, Vec3::Constant(stride * spacing), Mat3::Identity());
    forEachVoxel(grid, [&](int i, int j, int k) {
      cells.push_back({.centre = grid.origin + stride * spacing * Vec3(i, j, k), .scale = scale});
    });
  }
  return cells;
}

}  // namespace endplate
