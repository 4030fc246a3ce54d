#pragma once

#include "core/spine/level_evidence.h"
#include "inference/model/description.h"

namespace endplate {

/// The numbers that the detector gives for each cell. Cells run through the three scales from fine to
/// coarse, each in memory order. Vectors are along the input's own axes.
struct Cell {
  static constexpr int kObject = 0;
  static constexpr int kOffset = 1;     ///< To the centroid, in kUnit.
  static constexpr int kSize = 4;       ///< Logarithm of the body's box over the scale's anchor.
  static constexpr int kPosterior = 7;  ///< The two vectors that span the sagittal plane.
  static constexpr int kSuperior = 10;
  static constexpr int kCanal = 13;  ///< From the centroid along those two, in kUnit.
  static constexpr int kLooks = 15;
  static constexpr int kChannels = kLooks + kLookCount;

  static constexpr double kUnit = 16;
  /// Typical body sizes of the neck, the chest and the lower back.
  static constexpr std::array<double, 3> kAnchors{16, 24, 34};

  using Values = std::array<float, kChannels>;

  Vec3 centre;  ///< In millimetres along the input's axes, from its middle.
  int scale = 0;

  /// Fills in the channels from kOffset up to kLooks.
  [[nodiscard]] Values encode(const Pose& pose) const;
  [[nodiscard]] Pose decode(const Values& values) const;
};

/// The cells inside this ellipsoid vote for a body. `cellSize` is that of the finest scale.
Vec3 votingRadii(const Pose& pose, double cellSize);

std::vector<Cell> detectorCells(const Index3& inputSize, double spacing);

}  // namespace endplate
