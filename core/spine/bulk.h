#pragma once

#include <functional>

#include "core/spine/mask.h"

namespace endplate {

/// Where a mask's bone lies, known without any pose.
struct Bulk {
  Vec3 centreOfMass = Vec3::Zero();
  Vec3 thickest = Vec3::Zero();  ///< Inside the body, for every vertebra but C1.
  double volume = 0;
};

Bulk bulkOf(const Mask& mask);

/// The share of the bone that lies in a region of patient space.
double shareInside(const Mask& mask, const std::function<bool(const Vec3&)>& region);

}  // namespace endplate
