#pragma once

#include <array>

#include "core/spine/level.h"

namespace endplate {

/// What a vertebra can look like: C1 to L5, then the first segment of the sacrum. T13 looks like T12
/// and L6 like L5; only counting tells them apart.
inline constexpr int kLookCount = 25;
inline constexpr int kSacralLook = kLookCount - 1;

constexpr int lookOf(Level level) {
  if (level == Level::T13) return labelOf(Level::T12) - 1;
  return labelOf(level == Level::L6 ? Level::L5 : level) - 1;
}

/// The probability of each look.
using LevelEvidence = std::array<float, kLookCount>;

}  // namespace endplate
