#pragma once

#include <torch/nn/modules/linear.h>

#include "inference/model/description.h"
#include "inference/networks/dense_block.h"

namespace endplate {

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
