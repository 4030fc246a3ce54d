#include "inference/networks/unet.h"

namespace endplate {

UNetImpl::UNetImpl(const UNetShape& shape, const Tensor& bias) {
  using Sizes = torch::ExpandingArray<3>;
  const bool flat = shape.context > 0;
  const Sizes kernel{flat ? 1 : 3, 3, 3};
  for (std::size_t n = 0; n < shape.widths.size(); ++n) {
    const int width = shape.widths[n];
    const auto step = [&](const std::string& way, const Conv& entry) {
      const std::string name = way + std::to_string(n);
      Step made{.entry = register_module(name + "_entry", entry)};
      if (shape.denseLayers > 0) {
        made.block = register_module(name + "_block", DenseBlock(width, shape.denseLayers, width, kernel));
      } else {
        made.second = register_module(name + "_second", Conv(width, width, kernel, Sizes(1)));
      }
      return made;
    };
    down_.push_back(
        step("down", n == 0 ? Conv(1, width, Sizes{flat ? (2 * shape.context) + 1 : 3, 3, 3}, Sizes(1))
                            : Conv(shape.widths[n - 1], width, kernel, Sizes{flat ? 1 : 2, 2, 2})));
    if (n + 1 == shape.widths.size()) break;
    fromCoarser_.emplace_back(
        register_module("lateral" + std::to_string(n), Conv(shape.widths[n + 1], width, 1)));
    up_.push_back(step("up", Conv(2 * width, width, shape.denseLayers > 0 ? Sizes(1) : kernel, Sizes(1))));
  }
  output_ = register_module("output", Conv(shape.widths[0], static_cast<int>(bias.numel()), 1, Then::Bias));
  output_->startAt(bias);
}

Tensor UNetImpl::forward(const Tensor& volumes) {
  std::vector<Tensor> skips;
  skips.reserve(down_.size());
  Tensor x = volumes.unsqueeze(4).permute({0, 4, 1, 2, 3});
  for (Step& step : down_) skips.push_back(x = step(x));
  skips.pop_back();
  for (std::size_t n = up_.size(); n-- > 0; skips.pop_back()) {
    x = torch::cat({at::upsample_nearest3d(fromCoarser_[n](x), skips.back().sizes().slice(2)), skips.back()},
                   1);
    x = up_[n](x);
  }
  return output_(x);
}

UNet planeUNet(const UNetShape& shape) {
  return UNet(shape, torch::tensor({3.0, -3.0, -3.0, -3.0}).repeat(3));
}

UNet sliceUNet(const UNetShape& shape) { return UNet(shape, torch::full({1}, -5.0)); }

}  // namespace endplate
