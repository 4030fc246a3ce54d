#include "inference/evaluation/stability.h"

#include "core/spine/pose_from_mask.h"
#include "core/volume/sampling.h"
#include "inference/evaluation/scoring.h"
#include "inference/pipeline/chain.h"

namespace endplate {
namespace {

Volume disturbed(const Volume& scan, const Disturbance& disturbance) {
  Eigen::AlignedBox3d bounds;
  for (const Vec3& corner : scan.grid().corners()) bounds.extend(disturbance.turn * corner);
  const double spacing = std::max(scan.grid().spacing.minCoeff(), 0.9);
  const Grid axial = Grid::centredOn(bounds.center(), (bounds.sizes() / spacing).cast<int>().array() + 2,
                                     Vec3::Constant(spacing), Mat3::Identity());
  const Mat3 back = disturbance.turn.transpose();
  const Image<float> values = resample(
      shrink(scan, spacing),
      {.size = axial.size, .origin = back * axial.origin, .spacing = axial.spacing, .direction = back});
  Image<float> result(axial);
  std::ranges::transform(values.voxels(), result.data(),
                         [&](float value) { return (disturbance.gain * value) + disturbance.offset; });
  return {.image = std::move(result)};
}

}  // namespace

std::vector<Disturbance> usualDisturbances() {
  const Mat3 prone = rotationAbout(Vec3::UnitZ(), 180);
  return {{.name = "prone", .turn = prone},
          {.name = "feet first", .turn = rotationAbout(Vec3::UnitY(), 180)},
          {.name = "on the side", .turn = rotationAbout(Vec3::UnitZ(), 90)},
          {.name = "tilted 45", .turn = rotationAbout(Vec3(1, 1, 0), 45)},
          {.name = "prone, tilted 45", .turn = rotationAbout(Vec3(1, -0.5, 0.3), -45) * prone},
          {.name = "other grey scale", .gain = 3.7F, .offset = 9000}};
}

Stability stabilityOf(const Volume& scan, const Spine& undisturbed, const Disturbance& disturbance,
                      const Model& model, const Work& work) {
  const Volume other = disturbed(scan, disturbance);
  Spine again = segmentVertebrae(other, findVertebrae(other, model, work), model, work);
  for (Vertebra& vertebra : again.vertebrae) {
    vertebra.pose.centroid = disturbance.turn.transpose() * vertebra.pose.centroid;
    vertebra.pose.axes = disturbance.turn.transpose() * vertebra.pose.axes;
  }
  const auto whole = [&](const Vertebra& vertebra) {
    return bodyIsSeen(vertebra.pose, [&](const Vec3& point) { return hasData(valueAt(scan, point)); });
  };
  Stability stability;
  for (const Vertebra& before : undisturbed.vertebrae) {
    if (!whole(before)) continue;
    ++stability.compared;
    if (const Vertebra* after = counterpartOf(before.pose, again.vertebrae)) {
      stability.planeChanges.push_back(planeAnglesBetween(before.pose.axes, after->pose.axes).mean());
    } else {
      ++stability.lost;
    }
  }
  for (const Vertebra& after : again.vertebrae) {
    if (whole(after) && counterpartOf(after.pose, undisturbed.vertebrae) == nullptr) ++stability.gained;
  }
  return stability;
}

}  // namespace endplate
