#include "inference/networks/dense_unet.h"

#include "core/spine/level_evidence.h"

namespace endplate {
namespace {

/// Each voxel's place in the crop, which tells the vertebra that is meant from its neighbours.
Tensor coordinatesLike(const Tensor& features) {
  const auto ramp = [&](int dimension) {
    return torch::linspace(-1, 1, features.size(dimension), features.options());
  };
  const auto zyx = torch::meshgrid({ramp(2), ramp(3), ramp(4).abs()}, "ij");
  return torch::stack({zyx[0], zyx[1], zyx[2], zyx[0].abs()}, 3).unsqueeze(0).permute({0, 4, 1, 2, 3});
}

}  // namespace

DenseUNetImpl::DenseUNetImpl(const SegmenterShape& shape) {
  for (std::size_t n = 0; n < shape.widths.size(); ++n) {
    const std::string name = "level" + std::to_string(n);
    const int width = shape.widths[n];
    const auto block = [&] { return DenseBlock(width, shape.layers[n], shape.growth[n]); };
    Storey storey{.entry = register_module(name + "_entry",
                                           n == 0 ? Conv(8, width, 3) : Conv(shape.widths[n - 1], width, 2)),
                  .down = register_module(name + "_down", block())};
    if (n + 1 < shape.widths.size()) {
      storey.fromCoarser = register_module(name + "_lateral", Conv(shape.widths[n + 1], width, 1));
      storey.up = register_module(name + "_up", block());
    }
    storeys_.push_back(std::move(storey));
  }
  place_ = register_module("place", Conv(4, shape.widths[1], 1, Then::Normalise));
  mask_ = register_module("mask", Conv(shape.widths[0], 8, 3, Then::Bias));
  summary_ = register_module("summary", Conv(shape.widths.back(), 2 * shape.widths.back(), 1));
  verdict_ = register_module("verdict", torch::nn::Linear(2 * shape.widths.back(), 1 + kLookCount));
  mask_->startAt(torch::full({8}, -3.0));
}

DenseUNetImpl::Output DenseUNetImpl::forward(const Tensor& crops) {
  std::vector<Tensor> skips;
  Tensor x = toBlocks(crops);
  for (Storey& storey : storeys_) {
    x = storey.entry(x);
    if (skips.size() == 1) x = x + place_(coordinatesLike(x));
    x = storey.down(x);
    skips.push_back(x);
  }
  const Tensor verdict = verdict_(summary_(x).to(torch::kFloat).mean({2, 3, 4}));
  for (std::size_t n = storeys_.size() - 1; n-- > 0;) {
    x = storeys_[n].up(addUpsampled(skips[n], storeys_[n].fromCoarser(x)));
  }
  return {.mask = fromBlocks(mask_(x)).to(torch::kFloat),
          .presence = verdict.select(1, 0),
          .looks = verdict.slice(1, 1)};
}

}  // namespace endplate
