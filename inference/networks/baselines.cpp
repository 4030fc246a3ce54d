#include "inference/networks/baselines.h"

#include "core/execution/stopwatch.h"
#include "inference/networks/unet.h"
#include "inference/networks/yolo.h"

namespace endplate {
namespace {

template <class Network>
double fastestPass(Network network, torch::IntArrayRef zyx) {
  const torch::NoGradGuard noGradients;
  const Tensor input = torch::rand(zyx).unsqueeze(0);
  double best = std::numeric_limits<double>::infinity();
  for (const auto format : {torch::MemoryFormat::Contiguous, torch::MemoryFormat::ChannelsLast3d}) {
    fold(*network, torch::kFloat, format);
    for (int pass = 0; pass < 2; ++pass) {
      const Stopwatch watch;
      network(input);
      best = std::min(best, watch.seconds());
    }
  }
  return best;
}

}  // namespace

double timeBaseline(Baseline baseline) {
  if (baseline == Baseline::YoloV3) {
    // The widths of Doerrich et al., with Darknet-53's numbers of residual units.
    return fastestPass(
        Yolo(YoloShape{
            .widths = {32, 64, 128, 256, 512, 1024}, .depths = {0, 1, 2, 8, 8, 4}, .darknet = true}),
        {160, 160, 160});
  }
  if (baseline == Baseline::UNetCrop) {
    return fastestPass(UNet(UNetShape{.widths = {32, 64, 128, 256, 512}}, torch::zeros({2})), {80, 128, 112});
  }
  return fastestPass(UNet(UNetShape{.widths = {32, 64, 128, 256, 320, 320}}, torch::zeros({2})),
                     {128, 128, 128});
}

}  // namespace endplate
