#pragma once

#include <optional>
#include <span>

#include "core/spine/spine.h"
#include "render/scenes/picture.h"

namespace endplate {

/// A vertebra or a screw as the scenes draw it.
struct Shape {
  std::shared_ptr<const Mask> mask;
  Colour colour = 0;
  bool selected = false;
  bool implant = false;

  bool operator==(const Shape&) const = default;
};

/// Those that have a mask.
std::vector<Shape> shapesOf(const Spine& spine, std::optional<int> selected);

/// The id of the vertebra whose mask holds the point, or whose body does while it has no mask.
std::optional<int> vertebraUnder(const Spine& spine, const Vec3& point);

/// How far behind the frame one who looks through this pixel from far away first meets the mask.
std::optional<double> depthSeenAt(const Mask& mask, const ViewFrame& frame, const Vec2& pixel);

/// The id of the first vertebra that is met in this way.
std::optional<int> vertebraSeenAt(const Spine& spine, const ViewFrame& frame, const Vec2& pixel);

}  // namespace endplate
