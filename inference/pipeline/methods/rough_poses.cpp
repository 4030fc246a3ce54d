#include "inference/pipeline/methods/rough_poses.h"

namespace endplate {
namespace {

constexpr double kFarthestNeighbour = 45;

/// A body is about as deep as its neighbours are far.
void sizeByNeighbours(std::vector<Vertebra>& finds, Vec3 Pose::* point) {
  for (Vertebra& find : finds) {
    std::vector<double> distances;
    for (const Vertebra& other : finds) {
      const double distance = (other.pose.*point - find.pose.*point).norm();
      if (&other != &find && distance < kFarthestNeighbour) distances.push_back(distance);
    }
    std::ranges::sort(distances);
    const double depth =
        distances.empty() ? 28 : (distances[0] + distances[distances.size() > 1 ? 1 : 0]) / 2;
    find.pose.bodySize = std::clamp(depth, 15.0, 35.0) * Vec3(1.25, 1, 0.75);
  }
}

Vec3 centroidToCanal(const Pose& pose) {
  return pose.axes * Vec3(0, (pose.bodySize.y() / 2) + 8, 0.18 * pose.bodySize.z());
}

/// Upright along the line through the neighbours, and otherwise as `given`.
Mat3 axesByNeighbours(const std::vector<Vertebra>& finds, const Pose& pose, Vec3 Pose::* point,
                      const Mat3& given) {
  Vec3 up = given.col(2);
  for (const Vertebra& other : finds) {
    const Vec3 link = other.pose.*point - pose.*point;
    if (link.norm() < kFarthestNeighbour) up += link.dot(given.col(2)) < 0 ? -link : link;
  }
  return axesFrom(given.col(1).cross(up), up);
}

}  // namespace

void completeFromCanalCentres(std::vector<Vertebra>& finds, const Mat3& scanAxes) {
  sizeByNeighbours(finds, &Pose::canalCentre);
  for (Vertebra& find : finds) {
    Pose& pose = find.pose;
    // A cylinder that came out as a blob has no normal to speak of.
    const Mat3 plausible = axesByNeighbours(finds, pose, &Pose::canalCentre, scanAxes);
    if (degrees(Eigen::AngleAxisd(plausible.transpose() * pose.axes).angle()) > 20) pose.axes = plausible;
    pose.centroid = pose.canalCentre - centroidToCanal(pose);
  }
}

void completeFromCentroids(std::vector<Vertebra>& finds, const Mat3& scanAxes) {
  sizeByNeighbours(finds, &Pose::centroid);
  for (Vertebra& find : finds) {
    Pose& pose = find.pose;
    pose.axes = axesByNeighbours(finds, pose, &Pose::centroid, scanAxes);
    pose.canalCentre = pose.centroid + centroidToCanal(pose);
  }
}

}  // namespace endplate
