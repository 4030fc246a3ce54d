#pragma once

#include "core/spine/review.h"
#include "render/scenes/shapes.h"

namespace endplate {

/// Green for A, amber for B, red for worse, and grey for a screw that cannot be judged.
Colour colourOf(const ReviewedScrew& entry);

/// Screws as cylinders in masks, so that they are outlined, meshed and picked as the vertebrae are.
class ScrewShapes {
 public:
  /// In the order of `screws`. One that has not moved since the last call keeps its mask.
  std::vector<Shape> of(std::span<const ReviewedScrew> screws, std::optional<int> selected);

 private:
  std::vector<std::pair<Screw, std::shared_ptr<const Mask>>> masks_;
};

}  // namespace endplate
