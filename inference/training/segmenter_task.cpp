#include "inference/corpus/segmenter_sample.h"
#include "inference/networks/dense_unet.h"
#include "inference/training/appearance.h"
#include "inference/training/fields.h"
#include "inference/training/task.h"
#include "inference/training/wear.h"

namespace endplate {
namespace {

/// Counts the few millimetres around metal several times: a screw's grade hangs on the wall there.
Tensor voxelWeights(const Tensor& hounsfield) {
  const Tensor metal = torch::avg_pool3d((hounsfield > 2500).to(torch::kFloat), 4);
  return interpolated(1 + (20 * metal).clamp_max(4), hounsfield.sizes().slice(1));
}

class SegmenterTask : public Task {
 public:
  SegmenterTask(const std::vector<TrainingCase>& cases, const SegmenterShape& shape, const TrainingPlan& plan,
                const torch::Device& device)
      : network_(shape),
        sampler_(cases, shape),
        store_(cases, Index3(shape.crop.data()), 1, device),
        plan_(plan) {}

  torch::nn::Module& network() override { return *network_; }

  Figures forward(int step) override {
    std::vector<SegmenterSample> samples;
    std::vector<View> views;
    std::vector<const Mask*> masks;
    std::vector<float> rows;
    for (int n = 0; n < plan_.batch; ++n) {
      Draws draws(plan_.seed, step, n);
      const auto& [view, vertebra, look, wornWith] = samples.emplace_back(sampler_.draw(draws));
      views.push_back(view);
      masks.push_back(vertebra == nullptr ? nullptr : vertebra->mask.get());
      rows.insert(rows.end(), {vertebra == nullptr ? 0.0F : 1.0F, look ? 1.0F : 0.0F,
                               static_cast<float>(look.value_or(0))});
    }
    const CaseStore::Scans scans = store_.scans(views);
    const Tensor wanted = store_.shares(views, masks);
    for (int n = 0; n < plan_.batch; ++n) {
      const std::vector<const Mask*>& neighbours = samples[n].wornWith;
      if (neighbours.empty()) continue;
      addWear(scans.hounsfield.slice(0, n, n + 1), wanted.slice(0, n, n + 1),
              store_.shares(std::vector(neighbours.size(), views[n]), neighbours).sum(0, true));
    }
    const Tensor input = networkInput(scans, {.spacing = 1, .leastContrast = 0.7, .mostContrast = 1.4});
    const auto output = network_(input);

    const Tensor facts = upload(rows.data(), {plan_.batch, 3}, input.device());
    const Tensor hasMask = facts.select(1, 0);
    const Tensor present = facts.select(1, 1);
    const Tensor seen = scans.depth >= 0;
    const auto total = [&](const Tensor& values) { return (values * seen).sum({1, 2, 3}); };
    const Tensor share = output.mask.sigmoid();
    const Tensor size = total(wanted) + 500;
    const Tensor dice = (2 * total(share * wanted) + 500) / (total(share.square() + wanted.square()) + 500);
    const Tensor crossEntropy = total(torch::binary_cross_entropy_with_logits(
        output.mask, wanted, voxelWeights(scans.hounsfield), {}, at::Reduction::None));
    const Tensor mask = weightedMean(1 - dice + 0.5 * crossEntropy / size.clamp_min(10000), hasMask);
    const Tensor presence = torch::binary_cross_entropy_with_logits(output.presence, present);
    const Tensor look = weightedMean(lookLoss(output.looks, facts.select(1, 2)), present);
    return {{"loss", mask + 0.05 * presence + 0.02 * look},
            {"soft_dice", weightedMean(dice, hasMask)},
            {"presence", presence},
            {"level", look}};
  }

 private:
  DenseUNet network_;
  SegmenterSampler sampler_;
  CaseStore store_;
  const TrainingPlan& plan_;
};

}  // namespace

std::unique_ptr<Task> segmenterTask(const std::vector<TrainingCase>& cases, const SegmenterShape& shape,
                                    const TrainingPlan& plan, const torch::Device& device) {
  return std::make_unique<SegmenterTask>(cases, shape, plan, device);
}

}  // namespace endplate
