#include "inference/corpus/targets.h"
#include "inference/networks/unet.h"
#include "inference/training/scene_task.h"

namespace endplate {
namespace {

/// Cross-entropy plus Dice loss for each of the three planes, as Doerrich et al. have it.
Task::Figures cylinderLosses(const Tensor& logits, const Tensor& targets) {
  const Tensor logProbability = logits.unflatten(1, {3, 4}).log_softmax(2);
  const Tensor known = targets >= 0;
  const Tensor inside = targets > 0;
  const Tensor right =
      logProbability.gather(2, targets.clamp_min(0).to(torch::kLong).unsqueeze(2)).squeeze(2);
  // Cylinders fill a thousandth of a sample, so a mean over all voxels would teach no regions.
  const Tensor crossEntropy = -0.2 * (right * known).sum() / inside.sum().clamp_min(300 * logits.size(0));
  const Tensor drawn = (1 - logProbability.select(2, 0).exp()) * known;
  const Tensor dice =
      ((2 * (drawn * inside).sum({0, 2, 3, 4}) + 10) / ((drawn + inside).sum({0, 2, 3, 4}) + 10)).mean();
  return {{"loss", crossEntropy + 1 - dice}, {"dice", dice}};
}

/// Binary cross-entropy, as Cheng et al. have it, per unit of target.
Task::Figures closenessLosses(const Tensor& logits, const Tensor& targets) {
  const Tensor wanted = targets.clamp_min(0);
  const Tensor crossEntropy =
      torch::binary_cross_entropy_with_logits(logits, wanted, {}, {}, at::Reduction::None);
  return {{"loss", (crossEntropy * (targets >= 0)).sum() / wanted.sum().clamp_min(100 * logits.size(0))}};
}

class UNetTask : public SceneTask {
 public:
  UNetTask(const std::vector<TrainingCase>& cases, const UNetShape& shape, const TrainingPlan& plan,
           const torch::Device& device)
      : SceneTask(cases, shape, plan, device),
        cylinders_(plan.method == Method::PlaneUNet),
        network_(cylinders_ ? planeUNet(shape) : sliceUNet(shape)) {}

  torch::nn::Module& network() override { return *network_; }

  Figures forward(int step) override {
    std::vector<std::vector<Image<float>>> images(plan().batch);
    // Neither method can tell head from foot, so both learn upright patients only.
    const Tensor input = drawBatch(step, 0, [&](int n, const Scene& scene) {
      images[n] = cylinders_ ? cylinderTargets(scene) : closenessTargets(scene);
    });
    std::vector<Tensor> channels;
    for (const auto& sample : images) {
      for (const Image<float>& image : sample)
        channels.push_back(upload(image.data(), input[0].sizes(), input.device()));
    }
    const Tensor targets = torch::stack(channels).unflatten(0, {plan().batch, -1});
    const Tensor logits = network_(input).to(torch::kFloat);
    return cylinders_ ? cylinderLosses(logits, targets) : closenessLosses(logits, targets);
  }

 private:
  bool cylinders_;
  UNet network_;
};

}  // namespace

std::unique_ptr<Task> unetTask(const std::vector<TrainingCase>& cases, const UNetShape& shape,
                               const TrainingPlan& plan, const torch::Device& device) {
  return std::make_unique<UNetTask>(cases, shape, plan, device);
}

}  // namespace endplate
