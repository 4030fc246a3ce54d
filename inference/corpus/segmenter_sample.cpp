#include "inference/corpus/segmenter_sample.h"

#include "core/spine/reference.h"

namespace endplate {
namespace {

constexpr CasePicker::Shares kShares{0.21, 0.23, 0.40, 0.13, 0.03};

/// A place that a detector might mistake for a vertebra: anywhere clear of every body.
std::optional<Pose> drawDecoy(const TrainingCase& from, const Pose& near, Draws& draws) {
  Pose decoy = near;
  if (!from.sacrum.empty() && draws.chance(0.3)) {
    decoy = from.sacrum[0];
    decoy.centroid -= draws.uniform(25, 60) * decoy.superior() - draws.normalVector(6);
  } else {
    decoy.centroid = draws.chance(0.5) ? randomPointIn(from.voxels.grid(), draws)
                                       : Vec3(near.centroid + draws.normalVector(28));
    decoy.axes *= draws.turnUpTo(draws.chance(0.5) ? 30 : 180);
  }
  const auto clearOf = [&](const Pose& pose) {
    return (pose.centroid - decoy.centroid).norm() > 0.65 * pose.bodySize.y();
  };
  const bool clear = std::ranges::all_of(from.vertebrae, clearOf, &Vertebra::pose) &&
                     std::ranges::all_of(from.sacrum, clearOf) && !isNearAny(from.unknown, decoy.centroid);
  return clear ? std::optional(decoy) : std::nullopt;
}

std::vector<const Mask*> neighboursOf(const Vertebra& vertebra, const TrainingCase& from) {
  std::vector<const Mask*> masks;
  for (const Vertebra& other : from.vertebrae) {
    if (std::abs(&other - &vertebra) == 1) masks.push_back(other.mask.get());
  }
  return masks;
}

Pose jittered(Pose pose, Draws& draws) {
  const double roughness = draws.chance(0.15) ? 2.2 : 1;
  pose.centroid += pose.axes * draws.normalVector(0.045 * roughness).cwiseProduct(pose.bodySize);
  pose.axes *= draws.turnUpTo(11 * roughness);
  pose.bodySize *= draws.logUniform(0.78, 1.28);
  return pose;
}

}  // namespace

SegmenterSampler::SegmenterSampler(const std::vector<TrainingCase>& cases, SegmenterShape shape)
    : cases_(cases), picker_(cases, kShares, true), shape_(std::move(shape)) {}

SegmenterSample SegmenterSampler::draw(Draws& draws) const {
  SegmenterSample sample{.view = {.caseIndex = picker_.pick(draws)}};
  View& view = sample.view;
  const TrainingCase& from = cases_[view.caseIndex];
  const Vertebra& vertebra = pickVertebra(from, draws);
  Pose pose = vertebra.pose;
  if (const auto decoy = draws.chance(0.1) ? drawDecoy(from, pose, draws) : std::nullopt) {
    pose = *decoy;
  } else if (!from.sacrum.empty() && from.voxels.grid().contains(from.sacrum[0].centroid) &&
             draws.chance(0.08)) {
    pose = from.sacrum[0];
    sample.look = kSacralLook;
  } else {
    sample.vertebra = &vertebra;
    sample.look = lookOf(vertebra.level);
    if (vertebra.region() != Region::Cervical && draws.chance(0.15)) {
      view.collapse = {.pose = pose, .share = draws.uniform(0.1, 0.6)};
    }
    // Painted spurs lack a simulation's streaks and blur, so few are added there.
    if (draws.chance(from.kind == CaseKind::Simulated ? 0.15 : 0.5))
      sample.wornWith = neighboursOf(vertebra, from);
  }

  const Grid crop = cropGrid(shape_, jittered(pose, draws));
  view.extent = crop.spacing.cwiseProduct(crop.size.cast<double>() - Vec3::Ones());
  view.centre = crop.centre();
  Vec3 stretch = draws.uniformVector(0.9, 1.1);
  if (draws.chance(0.5)) stretch.x() *= -1;
  view.toCaseLinear = crop.direction * stretch.asDiagonal();
  if (draws.chance(0.7)) view.addWaves(draws, draws.uniform(0, 2.6), 75);
  if (draws.chance(0.4)) view.addWaves(draws, draws.uniform(0.4, 1.3), 34);  // Worn, knobbly bone.
  // The mask stays inside the case, so only what lies beyond a cut has to be left out of the loss.
  const Vec3 body = view.fromCase(pose.centroid);
  while (view.cuts.size() < 3 && draws.chance(0.25)) {
    const auto axis = static_cast<Eigen::Index>(draws.below(3));
    const Vec3 normal = draws.turnUpTo(30).col(axis) * (draws.chance(0.5) ? 1 : -1);
    view.cuts.push_back(
        {.normal = normal, .distance = normal.dot(body) + draws.uniform(axis == 2 ? 0 : 12, 45)});
  }
  return sample;
}

}  // namespace endplate
