#pragma once

#include <torch/nn/modules/batchnorm.h>
#include <torch/nn/modules/container/modulelist.h>
#include <torch/nn/modules/conv.h>

#include "core/volume/grey_scale.h"

namespace endplate {

using torch::Tensor;

/// Convolution, batch normalisation and an optional ReLU, computed in the type of the input. A kernel of 2
/// halves the resolution and, unlike a strided kernel of 3, keeps each output centred on its inputs.
class ConvImpl : public torch::nn::Module {
 public:
  enum class Then : std::uint8_t { Relu, Normalise, Bias };

  /// Kernel and stride in the order z, y, x.
  ConvImpl(int in, int out, torch::ExpandingArray<3> kernel, torch::ExpandingArray<3> stride,
           Then then = Then::Relu);
  ConvImpl(int in, int out, int kernel, Then then = Then::Relu)
      : ConvImpl(in, out, kernel, kernel == 2 ? 2 : 1, then) {}

  /// A `shortcut` is added to the result, which then always passes a ReLU.
  Tensor forward(const Tensor& input, const Tensor& shortcut = {});
  /// Merges the normalisation into the convolution. Only for prediction.
  void fold(torch::Dtype type, torch::MemoryFormat format);
  /// For an output layer: small weights, and a bias from which rare positives are learnt calmly.
  void startAt(const Tensor& bias);

 private:
  /// The weight and bias that convolve and normalise in one step.
  [[nodiscard]] std::pair<Tensor, Tensor> merged(torch::Dtype type) const;
  [[nodiscard]] Tensor convolve(const Tensor& input, const Tensor& weight, const Tensor& bias) const;
  /// A folded convolution, its shortcut and its ReLU in one pass over the memory.
  [[nodiscard]] Tensor fused(const Tensor& input, const Tensor& shortcut) const;

  torch::nn::Conv3d conv_;
  torch::nn::BatchNorm3d norm_{nullptr};
  bool relu_;
  Tensor foldedWeight_;
  Tensor foldedBias_;
};
TORCH_MODULE(Conv);
using Then = ConvImpl::Then;

/// bfloat16 where the device computes in it natively, else float.
torch::Dtype fastType(const torch::Device& device);

/// Moves a network to a device, channels last.
void place(torch::nn::Module& network, const torch::Device& device);

/// Freezes a network for prediction, with its convolutions computing in `type`.
void fold(torch::nn::Module& network, torch::Dtype type,
          torch::MemoryFormat format = torch::MemoryFormat::ChannelsLast3d);

/// Goes on training with the statistics that prediction uses, merged into the convolutions. That is faster,
/// and free of the noise of a small batch.
void freezeNormalisation(torch::nn::Module& network);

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
