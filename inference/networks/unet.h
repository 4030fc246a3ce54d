#pragma once

#include "inference/model/description.h"
#include "inference/networks/dense_block.h"

namespace endplate {

/// A U-Net that answers for every voxel. With dense layers in its shape it is a Dense-U-Net; with a
/// context it is 2D, and sees each transversal slice together with that many on either side.
class UNetImpl : public torch::nn::Module {
 public:
  /// `bias` has one entry for each output channel.
  UNetImpl(const UNetShape& shape, const Tensor& bias);

  /// Normalised volumes [batch, z, y, x] to logits [batch, channel, z, y, x], in the input's type.
  Tensor forward(const Tensor& volumes);

 private:
  /// A convolution, then a dense block or a second convolution.
  struct Step {
    Conv entry{nullptr};
    Conv second{nullptr};
    DenseBlock block{nullptr};

    Tensor operator()(const Tensor& x) { return block ? block(entry(x)) : second(entry(x)); }
  };

  std::vector<Step> down_;
  std::vector<Conv> fromCoarser_;
  std::vector<Step> up_;
  Conv output_{nullptr};
};
TORCH_MODULE(UNet);

/// Three planes, each as background or one of three regions.
UNet planeUNet(const UNetShape& shape);
UNet sliceUNet(const UNetShape& shape);

}  // namespace endplate
