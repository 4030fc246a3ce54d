#pragma once

#include "inference/model/description.h"
#include "inference/networks/layers.h"

namespace endplate {

/// A 3D YOLOv3 after Doerrich et al.: a residual backbone, a top-down path and a head at three scales.
class YoloImpl : public torch::nn::Module {
 public:
  explicit YoloImpl(const YoloShape& shape);

  /// Normalised volumes [batch, z, y, x] to [batch, cell, channel], as detector_layout.h describes.
  Tensor forward(const Tensor& volumes);

 private:
  struct Stage {
    Conv entry;
    std::vector<std::pair<Conv, Conv>> units;
  };
  struct Head {
    Conv fromCoarser{nullptr};
    Conv narrow{nullptr};
    Conv mix;
    Conv output;
  };

  bool darknet_;
  std::vector<Stage> stages_;
  std::vector<Head> heads_;
};
TORCH_MODULE(Yolo);

}  // namespace endplate
