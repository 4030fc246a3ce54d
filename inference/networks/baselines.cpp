#include "inference/networks/baselines.h"

#include "core/work/stopwatch.h"
#include "inference/networks/layers.h"

namespace endplate {
namespace {

/// Makes each layer's weights when a first pass reaches it, and reuses them in the passes after.
class RandomLayers {
 public:
  explicit RandomLayers(torch::MemoryFormat format) : format_(format) {}

  Tensor input(torch::IntArrayRef zyx) {
    next_ = 0;
    return torch::rand({1, 1, zyx[0], zyx[1], zyx[2]}).contiguous(format_);
  }

  Tensor conv(const Tensor& x, std::int64_t width, std::int64_t kernel = 3, std::int64_t stride = 1) {
    return at::conv3d(x, weights(width, x.size(1), kernel), {}, stride, kernel / 2).relu_();
  }

  Tensor upConv(const Tensor& x, std::int64_t width) {
    return at::conv_transpose3d(x, weights(x.size(1), width, 2), {}, 2);
  }

 private:
  const Tensor& weights(std::int64_t first, std::int64_t second, std::int64_t kernel) {
    if (next_ == weights_.size()) {
      const double spread = 1 / std::sqrt(second * kernel * kernel * kernel);
      weights_.push_back(
          (spread * torch::randn({first, second, kernel, kernel, kernel})).contiguous(format_));
    }
    return weights_[next_++];
  }

  torch::MemoryFormat format_;
  std::vector<Tensor> weights_;
  std::size_t next_ = 0;
};

/// Table 1 of Doerrich et al., with Darknet-53's numbers of residual units.
void yoloV3(RandomLayers& layers, Tensor x) {
  x = layers.conv(x, 32);
  std::vector<Tensor> routes;
  for (const int units : {1, 2, 8, 8, 4}) {
    const auto width = 2 * x.size(1);
    x = layers.conv(x, width, 3, 2);
    for (int unit = 0; unit < units; ++unit) x = x + layers.conv(layers.conv(x, width / 2, 1), width);
    if (units == 8) routes.push_back(x);
  }
  for (const int width : {1024, 512, 256}) {
    x = layers.conv(layers.conv(x, width / 2, 1), width);
    layers.conv(x, 29, 1);
    if (routes.empty()) break;
    x = torch::cat(
        {at::upsample_nearest3d(layers.conv(x, width / 4, 1), routes.back().sizes().slice(2)), routes.back()},
        1);
    routes.pop_back();
  }
}

/// Two convolutions a level on the way down and two on the way up.
void uNet(RandomLayers& layers, Tensor x, torch::IntArrayRef widths) {
  std::vector<Tensor> skips;
  for (const auto width : widths) {
    x = layers.conv(layers.conv(x, width, 3, skips.empty() ? 1 : 2), width);
    skips.push_back(x);
  }
  for (skips.pop_back(); !skips.empty(); skips.pop_back()) {
    const auto width = skips.back().size(1);
    x = layers.conv(layers.conv(torch::cat({layers.upConv(x, width), skips.back()}, 1), width), width);
  }
  layers.conv(x, 2, 1);
}

void pass(Baseline baseline, RandomLayers& layers) {
  switch (baseline) {
    case Baseline::YoloV3:
      return yoloV3(layers, layers.input({160, 160, 160}));
    case Baseline::UNetCrop:
      return uNet(layers, layers.input({80, 128, 112}), {32, 64, 128, 256, 512});
    case Baseline::NnUNetPatch:
      return uNet(layers, layers.input({128, 128, 128}), {32, 64, 128, 256, 320, 320});
  }
}

}  // namespace

double timeBaseline(Baseline baseline) {
  const torch::NoGradGuard noGradients;
  double best = std::numeric_limits<double>::infinity();
  for (const auto format : {torch::MemoryFormat::Contiguous, torch::MemoryFormat::ChannelsLast3d}) {
    RandomLayers layers(format);
    pass(baseline, layers);
    const Stopwatch watch;
    pass(baseline, layers);
    best = std::min(best, watch.seconds());
  }
  return best;
}

}  // namespace endplate
