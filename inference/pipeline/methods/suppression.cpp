#include "inference/pipeline/methods/suppression.h"

#include "inference/model/detector_layout.h"

namespace endplate {
namespace {

Vertebra meanOf(std::span<const Proposal> votes, double cellSize) {
  Mat3 majority = Mat3::Zero();
  double support = 0;
  for (const Proposal& vote : votes) {
    majority += vote.score * vote.pose.axes;
    support += vote.score;
  }
  Vertebra mean{.pose = {.axes = Mat3::Zero(), .bodySize = Vec3::Zero()}};
  Pose& pose = mean.pose;
  Vec3 canal = Vec3::Zero();
  for (const Proposal& vote : votes) {
    const double weight = vote.score / support;
    pose.centroid += weight * vote.pose.centroid;
    pose.bodySize += weight * vote.pose.bodySize;
    canal += weight * vote.pose.axes.transpose() * (vote.pose.canalCentre - vote.pose.centroid);
    // A vote that has head and foot mixed up still knows the planes.
    const double up = vote.pose.superior().dot(majority.col(2)) < 0 ? -1 : 1;
    pose.axes += weight * vote.pose.axes * Vec3(up, 1, up).asDiagonal();
    for (int look = 0; look < kLookCount; ++look)
      mean.evidence[look] += static_cast<float>(weight) * vote.evidence[look];
  }
  pose.axes = axesFrom(pose.left(), pose.superior());
  pose.canalCentre = pose.centroid + pose.axes * canal;
  const double cells = 4 * std::numbers::pi / 3 * (votingRadii(pose, cellSize) / cellSize).prod();
  mean.confidence = votes.front().score * std::sqrt(std::min(1.0, support / (0.6 * cells)));
  return mean;
}

}  // namespace

std::vector<Vertebra> mergeProposals(std::vector<Proposal> proposals, double cellSize) {
  std::ranges::stable_sort(proposals, std::greater{}, &Proposal::score);
  std::vector<Vertebra> bodies;
  for (auto first = proposals.begin(); first != proposals.end();) {
    const Pose best = first->pose;
    const double reach = 0.4 * std::max(best.bodySize.y(), best.bodySize.z());
    const auto end = std::stable_partition(first + 1, proposals.end(), [&](const Proposal& other) {
      return (other.pose.centroid - best.centroid).norm() < reach;
    });
    bodies.push_back(meanOf({first, end}, cellSize));
    first = end;
  }
  return bodies;
}

}  // namespace endplate
