#pragma once

#include "core/spine/spine.h"

namespace endplate {

/// What a labelled spine does and does not say. Training and scoring both go by it.
struct Reference {
  std::vector<Vertebra> whole;  ///< Those whose whole body is in the scan, from head to foot.
  /// Where a vertebra is or may be that has no sound label: one cut through its body, one left out
  /// between two others, and the next three beyond each end, where labels often stop before the scan does.
  std::vector<Vec3> unknown;
  bool reachesSacrum = false;
};

/// `labelled` comes from spineFromLabels or a phantom.
Reference referenceOf(const Spine& labelled);

/// Whether a point could belong to a body at one of these places.
bool isNearAny(const std::vector<Vec3>& places, const Vec3& point);

}  // namespace endplate
