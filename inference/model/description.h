#pragma once

#include <filesystem>
#include <vector>

#include "core/spine/vertebra.h"

namespace endplate {

/// A stem and three stages, each halving the resolution. The stages carry the three heads.
struct DetectorShape {
  double spacing = 2;
  int window = 80;  ///< Voxels along a training sample; 80 at 2 mm is the field of a C-arm.
  std::array<int, 4> widths{32, 64, 96, 128};
  std::array<int, 4> depths{1, 3, 3, 2};

  /// Input sizes are multiples of the coarsest head's stride.
  static constexpr std::array<int, 3> kStrides{4, 8, 16};
};

/// One entry per level of the U-Net, from fine to coarse.
struct SegmenterShape {
  std::array<int, 3> crop{96, 96, 80};
  std::vector<int> widths{32, 64, 96, 128};
  std::vector<int> layers{1, 2, 2, 2};
  std::vector<int> growth{32, 32, 48, 64};
};

/// The contents of model.json, which training and prediction both build their networks from.
struct ModelDescription {
  DetectorShape detector;
  SegmenterShape segmenter;
};

inline constexpr auto kDescriptionFile = "model.json";
inline constexpr auto kDetectorFile = "detector.safetensors";
inline constexpr auto kSegmenterFile = "segmenter.safetensors";

/// Throws ModelError.
ModelDescription readDescription(const std::filesystem::path& folder);
void writeDescription(const ModelDescription& description, const std::filesystem::path& folder);

/// What the segmenter sees of a vertebra: a block along its own axes, finer for a smaller vertebra.
Grid cropGrid(const SegmenterShape& shape, const Pose& pose);

}  // namespace endplate
