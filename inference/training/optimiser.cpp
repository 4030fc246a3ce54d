#include "inference/training/optimiser.h"

#include "inference/networks/layers.h"

namespace endplate {
namespace {

/// Brings all singular values of each matrix near 1 by a quintic Newton-Schulz iteration.
Tensor orthogonalised(const Tensor& matrices) {
  const bool tall = matrices.size(1) > matrices.size(2);
  Tensor x = tall ? matrices.mT() : matrices;
  x = (x / (x.norm(2, {1, 2}, true) + 1e-12)).to(fastType(x.device()));
  for (int round = 0; round < 5; ++round) {
    const Tensor gram = x.bmm(x.mT());
    x = x.baddbmm(gram.baddbmm(gram, gram, -4.775, 2.0315), x, 3.4445);
  }
  return (tall ? x.mT() : x).to(torch::kFloat);
}

/// A view with one row for each output channel.
Tensor asMatrix(const Tensor& kernel) { return kernel.permute({0, 2, 3, 4, 1}).view({kernel.size(0), -1}); }

}  // namespace

Optimiser::Optimiser(const torch::nn::Module& network) {
  const auto parameters = network.named_parameters();
  for (const auto& item : parameters) {
    const Tensor& parameter = item.value();
    const auto remember = [&](const std::string& kind) {
      return state_[kind + item.key()] = torch::zeros_like(parameter);
    };
    // Only output layers have a bias of their own.
    const std::string bias = item.key().substr(0, item.key().rfind('.')) + ".bias";
    if (parameter.dim() == 5 && !parameters.contains(bias)) {
      kernels_.push_back(parameter);
      momenta_.push_back(remember("momentum/"));
    } else {
      others_.push_back(parameter);
      means_.push_back(remember("mean/"));
      squares_.push_back(remember("square/"));
    }
  }
}

// Whole lists go through single calls wherever LibTorch offers one; a call for each tensor starves a GPU.
void Optimiser::step(int number, double learningRate, double mostNorm) {
  const torch::NoGradGuard noGradients;
  Tensors gradients;
  for (Tensors* group : {&kernels_, &others_}) {
    for (const Tensor& parameter : *group) gradients.push_back(std::exchange(parameter.mutable_grad(), {}));
  }
  const Tensor norm = torch::stack(at::_foreach_norm(gradients, 2)).norm();
  at::_foreach_mul_(gradients, (mostNorm / norm).clamp_max(1));
  const auto firstOther = gradients.begin() + std::ssize(kernels_);
  stepKernels({gradients.begin(), firstOther}, learningRate);
  at::_fused_adamw_(others_, Tensors(firstOther, gradients.end()), means_, squares_, {},
                    Tensors(others_.size(), torch::full_like(norm, number)), learningRate, 0.9, 0.98, 0, 1e-8,
                    false, false);
}

void Optimiser::stepKernels(const Tensors& gradients, double learningRate) {
  constexpr double kMomentum = 0.93;
  constexpr double kWeightDecay = 0.1;
  at::_foreach_mul_(momenta_, kMomentum);
  at::_foreach_add_(momenta_, gradients);
  const Tensors ahead = at::_foreach_add(gradients, momenta_, kMomentum);
  at::_foreach_mul_(kernels_, 1 - (learningRate * kWeightDecay));

  std::map<std::vector<std::int64_t>, std::pair<Tensors, Tensors>> byShape;
  for (std::size_t n = 0; n < kernels_.size(); ++n) {
    auto& [weights, directions] = byShape[kernels_[n].sizes().vec()];
    weights.push_back(asMatrix(kernels_[n]));
    directions.push_back(asMatrix(ahead[n]));
  }
  for (const auto& [shape, group] : byShape) {
    const Tensor updates = orthogonalised(torch::stack(group.second));
    // This makes the step about as long as AdamW's, so that one learning rate serves both.
    const double length = 0.2 * std::sqrt(std::max(updates.size(1), updates.size(2)));
    at::_foreach_add_(group.first, updates.unbind(), -learningRate * length);
  }
}

}  // namespace endplate
