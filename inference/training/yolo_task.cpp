#include "inference/corpus/targets.h"
#include "inference/networks/yolo.h"
#include "inference/training/scene_task.h"

namespace endplate {
namespace {

class YoloTask : public SceneTask {
 public:
  YoloTask(const std::vector<TrainingCase>& cases, const YoloShape& shape, const TrainingPlan& plan,
           const torch::Device& device)
      : SceneTask(cases, shape, plan, device),
        network_(shape),
        cells_(detectorCells(Index3::Constant(shape.window), shape.spacing)) {}

  torch::nn::Module& network() override { return *network_; }

  Figures forward(int step) override {
    // From random weights, upright patients alone are learnt far sooner; the others follow.
    const double readiness =
        plan().start.empty() ? std::clamp(((1.0 * step * plan().batch) - 3000) / 30000, 0.0, 1.0) : 1;
    std::vector<Sample> samples(plan().batch);
    const Tensor input = drawBatch(step, 0.55 * readiness, [&](int n, const Scene& scene) {
      samples[n] = {cellTargets(scene, cells_), scene.rendered};
    });
    return losses(network_(input).flatten(0, 1), samples);
  }

 private:
  struct Sample : CellTargets {
    bool rendered = false;
  };

  static Figures losses(const Tensor& cells, const std::vector<Sample>& samples) {
    // Each hit is a row: its targets, then its cell, its look and its two weights. The sacrum's pose is
    // rough, and rendered scans often lack ribs. The first row weighs nothing and keeps a batch without any
    // vertebra well defined.
    constexpr std::int64_t kRow = Cell::kLooks + 4;
    std::vector<float> rows(kRow);
    std::vector<float> objects;
    for (const Sample& sample : samples) {
      for (const auto& hit : sample.hits) {
        rows.insert(rows.end(), hit.target.begin(), hit.target.begin() + Cell::kLooks);
        rows.insert(rows.end(), {static_cast<float>(objects.size() + hit.cell), static_cast<float>(hit.look),
                                 hit.look == kSacralLook ? 0.3F : 1.0F, sample.rendered ? 0.5F : 1.0F});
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
  std::vector<Cell> cells_;
};

}  // namespace

std::unique_ptr<Task> yoloTask(const std::vector<TrainingCase>& cases, const YoloShape& shape,
                               const TrainingPlan& plan, const torch::Device& device) {
  return std::make_unique<YoloTask>(cases, shape, plan, device);
}

}  // namespace endplate
