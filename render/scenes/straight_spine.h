#pragma once

#include "core/spine/spine.h"
#include "render/scenes/grey_layer.h"

namespace endplate {

/// The spine pulled straight: each row of the picture follows the vertebrae's own centres and axes.
class StraightSpine {
 public:
  /// The spine must have a vertebra.
  explicit StraightSpine(const Spine& spine);

  /// In millimetres, with a margin at both ends.
  [[nodiscard]] double length() const { return along_.back() + along_.front(); }
  /// How far from the top each vertebra's centroid lies.
  [[nodiscard]] const std::vector<double>& positions() const { return along_; }

  /// Sagittal or coronal, with the whole length filling the picture's height.
  void draw(const Volume& volume, Plane plane, const GreyWindow& window, Picture& picture) const;

 private:
  [[nodiscard]] Pose poseAt(double along) const;

  std::vector<Pose> poses_;
  std::vector<double> along_;
};

}  // namespace endplate
