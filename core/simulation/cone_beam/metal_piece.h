#pragma once

#include "core/simulation/shapes/solid.h"

namespace endplate {

/// A box, or a cylinder along its frame's first axis. Rays cross these exactly, whatever the voxel size.
struct MetalPiece {
  Frame frame;
  Vec3 halfSize = Vec3::Zero();
  bool round = false;  ///< Then halfSize.y() is its radius.
  double bore = 0;     ///< The radius of a hole along a round piece.

  static MetalPiece cylinder(const Vec3& from, const Vec3& to, double radius, double bore = 0);

  /// The length of a line inside it. `start` and the unit `direction` are in the piece's frame.
  [[nodiscard]] double chord(const Vec3& start, const Vec3& direction) const;
};

}  // namespace endplate
