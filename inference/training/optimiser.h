#pragma once

#include "inference/networks/tensor_file.h"

namespace endplate {

/// Muon (momentum, orthogonalised) for the hidden convolutions and AdamW for the rest. In the few
/// thousand steps that two cores afford, it gets much further than AdamW alone.
class Optimiser {
 public:
  explicit Optimiser(const torch::nn::Module& network);

  [[nodiscard]] const NamedTensors& state() const { return state_; }

  /// Takes the gradients and clears them. `number` counts from 1. Gradients are scaled down to `mostNorm`.
  void step(int number, double learningRate, double mostNorm);

 private:
  using Tensors = std::vector<torch::Tensor>;

  void stepKernels(const Tensors& gradients, double learningRate);

  Tensors kernels_;
  Tensors momenta_;
  Tensors others_;
  Tensors means_;
  Tensors squares_;
  NamedTensors state_;
};

}  // namespace endplate
