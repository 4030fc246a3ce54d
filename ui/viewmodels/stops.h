#pragma once

#include "core/spine/review.h"

namespace endplate {

/// Something that the slices can snap to.
struct Stop {
  enum class Kind : std::uint8_t { Vertebra, Screw };

  Kind kind = Kind::Vertebra;
  int id = 0;

  static Stop vertebra(int id) { return {.kind = Kind::Vertebra, .id = id}; }
  static Stop screw(int id) { return {.kind = Kind::Screw, .id = id}; }
  bool operator==(const Stop&) const = default;
};

/// Null if the spine is empty.
const Vertebra* nearestVertebra(const Spine& spine, const Vec3& point);

/// The vertebra that the screw lies in, or else the nearest.
const Vertebra* vertebraBeside(const Review& review, const Screw& screw);

/// A screw's planes: the coronal one lies across it, and the others along it, as nearly as they can to
/// those of its vertebra. The centroid is the middle of the shaft, and the canal centre where it is
/// likeliest to breach.
Pose poseOf(const Review& review, const Screw& screw);

/// The order of the list and of the keys: from head to foot, each vertebra and then its screws.
std::vector<Stop> stopsOf(const Review& review);

}  // namespace endplate
