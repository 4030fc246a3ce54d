#include "render/scenes/straight_spine.h"

namespace endplate {

StraightSpine::StraightSpine(const Spine& spine) {
  for (const Vertebra& vertebra : spine.vertebrae) {
    const double step = poses_.empty() ? 0 : (vertebra.pose.centroid - poses_.back().centroid).norm();
    along_.push_back(poses_.empty() ? 0 : along_.back() + std::max(step, 0.1));
    poses_.push_back(vertebra.pose);
  }
  // A short spine gets wider margins, or it would be drawn so large that it did not fit across.
  const double margin = std::max(35.0, (260 - along_.back()) / 2);
  for (double& along : along_) along += margin;
}

Pose StraightSpine::poseAt(double along) const {
  const auto below = static_cast<std::size_t>(std::ranges::upper_bound(along_, along) - along_.begin());
  if (below == 0 || below == along_.size()) {
    const std::size_t end = below == 0 ? 0 : below - 1;
    Pose pose = poses_[end];
    pose.centroid -= pose.superior() * (along - along_[end]);
    return pose;
  }
  const Pose& upper = poses_[below - 1];
  const Pose& lower = poses_[below];
  const double share = (along - along_[below - 1]) / (along_[below] - along_[below - 1]);
  const Mat3 mixed = upper.axes + (lower.axes - upper.axes) * share;
  return {.centroid = upper.centroid + (lower.centroid - upper.centroid) * share,
          .axes = axesFrom(mixed.col(0), mixed.col(2))};
}

void StraightSpine::draw(const Volume& volume, Plane plane, const GreyWindow& window,
                         Picture& picture) const {
  constexpr double kBodyToMiddle = 20;
  const double pixelSize = length() / picture.height;
  Picture row;
  for (int y = 0; y < picture.height; ++y) {
    const Pose pose = poseAt((y + 0.5) * pixelSize);
    const Vec3 centre = pose.centroid + pose.posterior() * (plane == Plane::Sagittal ? kBodyToMiddle : 0);
    drawGrey(volume, ViewFrame::of(plane, pose.axes, centre, pixelSize, picture.width, 1), window, row);
    std::ranges::copy(row.pixels, &picture(0, y));
  }
}

}  // namespace endplate
