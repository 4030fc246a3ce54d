#pragma once

#include <torch/nn/modules/batchnorm.h>
#include <torch/nn/modules/container/modulelist.h>
#include <torch/nn/modules/conv.h>

#include "core/volume/grey_scale.h"

namespace endplate {

using torch::Tensor;

/// Convolution, batch normalisation and an optional ReLU. A kernel of 2 halves the resolution and, unlike
/// a strided kernel of 3, keeps each output centred on its inputs.
class ConvImpl : public torch::nn::Module {
 public:
  ConvImpl(int in, int out, int kernel, bool relu = true);

  Tensor forward(const Tensor& input);
  /// Merges the normalisation into the convolution. Only for prediction.
  void fold(torch::Dtype type);

 private:
  torch::nn::Conv3d conv_;
  torch::nn::BatchNorm3d norm_;
  bool relu_;
  Tensor foldedWeight_;
  Tensor foldedBias_;
};
TORCH_MODULE(Conv);

/// Moves a network to a device, channels last.
void place(torch::nn::Module& network, const torch::Device& device);

/// Freezes a network for prediction, with its convolutions computing in `type`.
void fold(torch::nn::Module& network, torch::Dtype type);

/// Grey values [batch, z, y, x] as a network sees them: each on its own scale, compressed so that air and
/// metal stay near bone and tissue, and NaN as a value below all others.
Tensor normalised(const Tensor& grey, const std::vector<GreyScale>& scales);

/// [batch, z, y, x] to eight channels at half the resolution, and back. No detail is lost, and no
/// convolution has to run at full resolution.
Tensor toBlocks(const Tensor& volumes);
Tensor fromBlocks(const Tensor& blocks);

/// `fine` plus `coarse` repeated to twice its resolution.
Tensor addUpsampled(const Tensor& fine, const Tensor& coarse);

/// A copy of host memory on a device.
Tensor upload(const float* values, torch::IntArrayRef shape, const torch::Device& device);

}  // namespace endplate
