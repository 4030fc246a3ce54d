#pragma once

#include "inference/networks/layers.h"

namespace endplate {

/// Each layer sees the block's input and all layers before it; a residual link spans the block.
class DenseBlockImpl : public torch::nn::Module {
 public:
  DenseBlockImpl(int width, int layers, int growth, torch::ExpandingArray<3> kernel = 3);
  Tensor forward(const Tensor& input);

 private:
  std::vector<Conv> layers_;
  Conv merge_;
};
TORCH_MODULE(DenseBlock);

}  // namespace endplate
