#include "inference/networks/dense_block.h"

namespace endplate {

DenseBlockImpl::DenseBlockImpl(int width, int layers, int growth, torch::ExpandingArray<3> kernel)
    : merge_(register_module("merge", Conv(layers * growth, width, 1, Then::Normalise))) {
  for (int n = 0; n < layers; ++n) {
    layers_.emplace_back(
        register_module("layer" + std::to_string(n),
                        Conv(width + (n * growth), growth, kernel, torch::ExpandingArray<3>(1))));
  }
}

Tensor DenseBlockImpl::forward(const Tensor& input) {
  std::vector<Tensor> seen{input};
  const auto joined = [](torch::TensorList parts) {
    return parts.size() == 1 ? parts[0] : torch::cat(parts, 1);
  };
  for (Conv& layer : layers_) seen.push_back(layer(joined(seen)));
  return merge_(joined(torch::TensorList(seen).slice(1)), input);
}

}  // namespace endplate
