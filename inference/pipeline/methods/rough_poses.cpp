#include "inference/pipeline/methods/rough_poses.h"

namespace endplate {
namespace {

constexpr double kFarthestNeighbour = 45;

/// A body is about as deep as the nearest one is far.
void sizeByNeighbours(std::vector<Vertebra>& finds, Vec3 Pose::* point) {
  for (Vertebra& find : finds) {
    double nearest = std::numeric_limits<double>::infinity();
    for (const Vertebra& other : finds) {
      if (&other != &find) nearest = std::min(nearest, (other.pose.*point - find.pose.*point).norm());
    }
    find.pose.bodySize =
        (nearest > kFarthestNeighbour ? 28 : std::clamp(nearest, 15.0, 35.0)) * Vec3(1.25, 1, 0.75);
  }
}

Vec3 centroidToCanal(const Pose& pose) {
  return pose.axes * Vec3(0, (pose.bodySize.y() / 2) + 8, 0.18 * pose.bodySize.z());
}

}  // namespace

void completeFromCanalCentres(std::vector<Vertebra>& finds) {
  sizeByNeighbours(finds, &Pose::canalCentre);
  for (Vertebra& find : finds) find.pose.centroid = find.pose.canalCentre - centroidToCanal(find.pose);
}

void completeFromCentroids(std::vector<Vertebra>& finds) {
  sizeByNeighbours(finds, &Pose::centroid);
  for (Vertebra& find : finds) {
    Pose& pose = find.pose;
    Vec3 up = pose.superior();
    for (const Vertebra& other : finds) {
      const Vec3 link = other.pose.centroid - pose.centroid;
      if (link.norm() < kFarthestNeighbour) up += link.dot(pose.superior()) < 0 ? -link : link;
    }
    pose.axes = axesFrom(pose.posterior().cross(up), up);
    pose.canalCentre = pose.centroid + centroidToCanal(pose);
  }
}

}  // namespace endplate
