#include "core/work/parallel.h"
#include "inference/corpus/detector_sample.h"
#include "inference/networks/yolo.h"
#include "inference/training/appearance.h"
#include "inference/training/task.h"

namespace endplate {
namespace {

class DetectorTask : public Task {
 public:
  DetectorTask(const std::vector<TrainingCase>& cases, const DetectorShape& shape, const TrainingPlan& plan,
               const torch::Device& device)
      : network_(shape),
        sampler_(cases, shape),
        store_(cases, Index3::Constant(shape.window), shape.spacing, device),
        spacing_(shape.spacing),
        plan_(plan) {}

  torch::nn::Module& network() override { return *network_; }

  Figures forward(int step) override {
    std::vector<DetectorSample> samples(plan_.batch);
    std::vector<View> views(plan_.batch);
    parallelFor(plan_.batch, [&](int n) {
      Draws draws(plan_.seed, step, n);
      samples[n] = sampler_.draw(draws, plan_.start.empty() ? 1.0 * step * plan_.batch : 1e9);
      views[n] = samples[n].view;
    });
    // A whole CT holds less bone than a sample does, so its contrast comes out lower.
    const Tensor input =
        networkInput(store_.scans(views), {.spacing = spacing_, .leastContrast = 0.5, .mostContrast = 1.6});
    return losses(network_(input).flatten(0, 1), samples);
  }

 private:
  static Figures losses(const Tensor& cells, const std::vector<DetectorSample>& samples) {
    // Each hit is a row: its targets, then its cell, its look and its two weights. The first row weighs
    // nothing and keeps a batch without any vertebra well defined.
    constexpr std::int64_t kRow = Cell::kLooks + 4;
    std::vector<float> rows(kRow);
    std::vector<float> objects;
    for (const DetectorSample& sample : samples) {
      for (const auto& hit : sample.hits) {
        rows.insert(rows.end(), hit.target.begin(), hit.target.begin() + Cell::kLooks);
        rows.insert(rows.end(), {static_cast<float>(objects.size() + hit.cell), static_cast<float>(hit.look),
                                 hit.poseWeight, hit.lookWeight});
      }
      objects.insert(objects.end(), sample.objects.begin(), sample.objects.end());
    }
    const Tensor hits = upload(rows.data(), {std::ssize(rows) / kRow, kRow}, cells.device());
    const auto column = [&](int n) { return hits.select(1, Cell::kLooks + n); };
    const Tensor predicted = cells.index_select(0, column(0).to(torch::kLong));
    const auto error = [&](int first, int end) {
      const Tensor difference = predicted.slice(1, first, end) - hits.slice(1, first, end);
      return weightedMean((difference.square().sum(1) + 1e-4).sqrt(), column(2));
    };

    const Tensor wanted = upload(objects.data(), {std::ssize(objects)}, cells.device());
    const Tensor crossEntropy = torch::binary_cross_entropy_with_logits(
        cells.select(1, Cell::kObject), wanted.clamp_min(0), {}, {}, at::Reduction::None);
    const Tensor object =
        (crossEntropy * (wanted >= 0)).sum() / std::max<std::int64_t>(hits.size(0), 20 * std::ssize(samples));
    const Tensor centre = error(Cell::kOffset, Cell::kSize);
    const Tensor box = error(Cell::kSize, Cell::kPosterior) + error(Cell::kCanal, Cell::kLooks);
    const Tensor planes = error(Cell::kPosterior, Cell::kSuperior) + error(Cell::kSuperior, Cell::kCanal);
    const Tensor look = weightedMean(lookLoss(predicted.slice(1, Cell::kLooks), column(1)), column(3));
    return {{"loss", 1.5 * object + 2 * centre + 0.7 * box + 2 * planes + 0.3 * look},
            {"object", object},
            {"centre_mm", centre * Cell::kUnit},
            {"planes_deg", planes * degrees(0.5)},
            {"level", look}};
  }

  Yolo network_;
  DetectorSampler sampler_;
  CaseStore store_;
  double spacing_;
  const TrainingPlan& plan_;
};

}  // namespace

std::unique_ptr<Task> detectorTask(const std::vector<TrainingCase>& cases, const DetectorShape& shape,
                                   const TrainingPlan& plan, const torch::Device& device) {
  return std::make_unique<DetectorTask>(cases, shape, plan, device);
}

}  // namespace endplate
