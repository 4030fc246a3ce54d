#pragma once

#include "core/spine/brightness.h"
#include "core/spine/screw.h"

namespace endplate {

/// Follows a straight, round bar of metal through `seed`, within 60 degrees of `forward`, to its tip in
/// front and its head behind. Fills in tip, head and diameter; empty if there is no such bar.
std::optional<Screw> traceShaft(const Brightness& brightness, const Vec3& seed, const Vec3& forward);

}  // namespace endplate
