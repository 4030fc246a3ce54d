#pragma once

#include <torch/nn/modules/linear.h>

#include "inference/model/description.h"
#include "inference/networks/layers.h"

namespace endplate {

/// Each layer sees the block's input and all layers before it; a residual link spans the block.
class DenseBlockImpl : public torch::nn::Module {
 public:
  DenseBlockImpl(int width, int layers, int growth);
  Tensor forward(const Tensor& input);

 private:
  std::vector<Conv> layers_;
  Conv merge_;
};
TORCH_MODULE(DenseBlock);

/// A 3D Dense-U-Net after Cheng et al., which segments the vertebra that a crop is cut around. A small
/// head on its coarsest level also says whether there is one, and which it looks like.
class DenseUNetImpl : public torch::nn::Module {
 public:
  /// All are logits.
  struct Output {
    Tensor mask;      ///< [batch, z, y, x]
    Tensor presence;  ///< [batch]
    Tensor looks;     ///< [batch, look]
  };

  explicit DenseUNetImpl(const SegmenterShape& shape);
  /// Takes normalised crops [batch, z, y, x].
  Output forward(const Tensor& crops);

 private:
  struct Storey {
    Conv entry;
    DenseBlock down;
    Conv fromCoarser{nullptr};
    DenseBlock up{nullptr};
  };

  std::vector<Storey> storeys_;
  Conv place_{nullptr};
  Conv mask_{nullptr};
  Conv summary_{nullptr};
  torch::nn::Linear verdict_{nullptr};
};
TORCH_MODULE(DenseUNet);

}  // namespace endplate
