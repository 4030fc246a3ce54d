#pragma once

#include <filesystem>
#include <vector>

#include "core/spine/vertebra.h"
#include "inference/model/method.h"

namespace endplate {

/// What a network that finds vertebrae is shown.
struct Sight {
  static constexpr int kLeastSize =
      48;  ///< Below it, the coarsest level is smaller than a kernel, and gradients break.
  static constexpr int kMultiple = 16;  ///< Of every input's size.

  double spacing = 2;
  int window = 64;  ///< Voxels along a training sample.
};

/// A stem and stages that each halve the resolution. The last three carry the heads.
struct YoloShape : Sight {
  static constexpr std::array<int, 3> kStrides{4, 8, 16};

  std::vector<int> widths{32, 64, 96, 128};
  std::vector<int> depths{1, 3, 3, 2};
  /// Darknet's own layers: a stem at full resolution, strided 3 x 3 x 3 kernels and 1 x 1 x 1 bottlenecks.
  bool darknet = false;
};

struct UNetShape : Sight {
  std::vector<int> widths;  ///< From fine to coarse.
  int denseLayers = 0;      ///< In each block; 0 for a plain U-Net.
  int context = 0;          ///< For a 2D network, the slices that it sees on either side; 0 for a 3D one.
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
  YoloShape yolo;
  UNetShape planeUNet{{.window = 48}, {16, 24, 48, 64}};
  UNetShape denseUNet{{.window = 48}, {16, 32, 48, 64}, 1, 4};
  SegmenterShape segmenter;

  [[nodiscard]] const Sight& sightOf(Method method) const {
    if (method == Method::Yolo) return yolo;
    return method == Method::PlaneUNet ? planeUNet : denseUNet;
  }
};

inline constexpr auto kDescriptionFile = "model.json";

/// The weights of a method's own network, or of the segmenter if none is given.
std::string weightsFile(std::optional<Method> method);

/// Throws ModelError.
ModelDescription readDescription(const std::filesystem::path& folder);
void writeDescription(const ModelDescription& description, const std::filesystem::path& folder);

/// What the segmenter sees of a vertebra: a block along its own axes, finer for a smaller vertebra.
Grid cropGrid(const SegmenterShape& shape, const Pose& pose);

}  // namespace endplate
