#pragma once

#include <vector>

#include "core/volume/volume.h"

namespace endplate {

/// What one slice of the volume is made of.
struct SliceBlend {
  int source = -1;       ///< The stored slice at or below it; -1 in a gap.
  bool between = false;  ///< It lies between that slice and the next.
  /// Then, of the stored slices from source - 1 to source + 2; zero past an end or a gap.
  std::array<float, 4> weights{};
};

/// Evenly spaced slices that cover a stack.
struct SlicePlan {
  double start = 0;  ///< Depth of the first.
  double step = 0;
  double count = 0;
  std::vector<SliceBlend> blends;  ///< Empty if `count` is past the limit.
  std::vector<SliceGap> gaps;
  std::vector<double> indices;  ///< Of each stored slice in the volume; whole unless `resampled`.
  bool resampled = false;
  double smallestStep = 0;  ///< Between stored slices, gaps aside.
  double largestStep = 0;
};

/// Moving a slice by no more than this, in millimetres, only undoes the rounding of its position.
inline constexpr double kPositionTolerance = 0.0501;

/// `depths` rise strictly, and there are two or more. `numbers` are the slices' instance numbers, which
/// help to tell missing slices from wider spacing.
SlicePlan planSlices(const std::vector<double>& depths, const std::vector<int>& numbers);

}  // namespace endplate
