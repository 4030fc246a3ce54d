#include "inference/training/trainer.h"

#include <torch/utils.h>

#include "core/execution/stopwatch.h"
#include "inference/networks/tensor_file.h"
#include "inference/networks/torch_networks.h"
#include "inference/training/optimiser.h"
#include "inference/training/task.h"

namespace endplate {
namespace {

std::unique_ptr<Task> taskOf(const std::vector<TrainingCase>& cases, const ModelDescription& description,
                             const TrainingPlan& plan, const torch::Device& device) {
  if (!plan.method) return segmenterTask(cases, description.segmenter, plan, device);
  if (plan.method == Method::Yolo) return yoloTask(cases, description.yolo, plan, device);
  return unetTask(cases, plan.method == Method::PlaneUNet ? description.planeUNet : description.denseUNet,
                  plan, device);
}

double schedule(int step, double fraction) {
  constexpr double kWarmUpSteps = 50;
  const double warmUp = std::max((step + 1) / kWarmUpSteps, 50 * fraction);
  return std::min({warmUp, 1.0, (1 - fraction) / 0.7});
}

void writeWeights(const torch::nn::Module& network, const std::filesystem::path& file) {
  NamedTensors weights = stateOf(network);
  for (auto& [name, tensor] : weights) {
    if (tensor.dim() > 1) tensor = tensor.detach().to(torch::kHalf);
  }
  writeTensors(weights, file);
}

/// Sums figures on the device, so that no step has to wait for one.
class FigureMeans {
 public:
  void add(const Task::Figures& figures) {
    std::vector<Tensor> values;
    names_.clear();
    for (const auto& [name, value] : figures) {
      names_.push_back(name);
      values.push_back(value.detach());
    }
    sums_ = count_++ == 0 ? torch::stack(values) : sums_ + torch::stack(values);
  }

  std::vector<std::pair<std::string, double>> take() {
    const Tensor means = sums_.cpu() / std::exchange(count_, 0);
    std::vector<std::pair<std::string, double>> result;
    result.reserve(names_.size());
    for (std::int64_t n = 0; n < means.size(0); ++n) result.emplace_back(names_[n], means[n].item<double>());
    return result;
  }

 private:
  std::vector<std::string> names_;
  Tensor sums_;
  int count_ = 0;
};

}  // namespace

bool train(const TrainingPlan& plan, const TrainingListener& listener) {
  constexpr double kSecondsPerReport = 10;
  constexpr double kSecondsPerCheckpoint = 120;
  constexpr double kFrozenFrom = 0.4;
  const torch::Device device = chooseDevice(plan.device);
  at::globalContext().setBenchmarkCuDNN(true);
  torch::manual_seed(plan.seed);

  const ModelDescription description = readDescription(plan.output);
  const std::vector<TrainingCase> cases = readCorpus(plan.corpus);
  const auto task = taskOf(cases, description, plan, device);
  const std::string weights = weightsFile(plan.method);
  place(task->network(), device);
  Optimiser optimiser(task->network());

  NamedTensors state = stateOf(task->network());
  if (!plan.start.empty()) restore(state, readTensors(plan.start / weights), plan.start / weights);
  state.insert(optimiser.state().begin(), optimiser.state().end());
  const Tensor stepAndSeconds = state["progress"] = torch::zeros({2});
  if (std::filesystem::exists(plan.checkpoint)) restore(state, readTensors(plan.checkpoint), plan.checkpoint);

  TrainingProgress progress{.step = stepAndSeconds[0].item<int>(),
                            .seconds = stepAndSeconds[1].item<double>()};
  const auto updateFraction = [&] {
    progress.fraction = std::max(static_cast<double>(progress.step) / plan.steps,
                                 plan.minutes > 0 ? progress.seconds / (60 * plan.minutes) : 0);
  };
  updateFraction();
  FigureMeans means;
  Stopwatch sinceStep;
  Stopwatch sinceReport;
  Stopwatch sinceCheckpoint;
  bool carryOn = true;
  while (carryOn && progress.fraction < 1) {
    if (progress.fraction >= kFrozenFrom) freezeNormalisation(task->network());
    torch::manual_seed((plan.seed << 32U) + progress.step);
    const Task::Figures figures = task->forward(progress.step);
    figures.front().second.backward();
    optimiser.step(progress.step + 1, plan.learningRate * schedule(progress.step, progress.fraction),
                   plan.method ? 5 : 1);
    means.add(figures);
    ++progress.step;
    // The first step also tunes the convolutions, which would eat the warm-up of a short schedule.
    if (const double seconds = sinceStep.lap(); progress.step > 1) progress.seconds += seconds;
    updateFraction();

    const bool last = progress.fraction >= 1;
    if (last || progress.step == 1 || sinceReport.seconds() > kSecondsPerReport) {
      progress.figures = means.take();
      if (!std::isfinite(progress.figures.front().second))
        throw ModelError("Training diverged; lower the learning rate");
      carryOn = listener(progress);
      sinceReport = {};
    }
    if (last || !carryOn || sinceCheckpoint.seconds() > kSecondsPerCheckpoint) {
      stepAndSeconds[0] = progress.step;
      stepAndSeconds[1] = progress.seconds;
      writeTensors(state, plan.checkpoint);
      sinceCheckpoint = {};
    }
  }
  if (progress.fraction < 1) return false;
  writeWeights(task->network(), plan.output / weights);
  return true;
}

}  // namespace endplate
