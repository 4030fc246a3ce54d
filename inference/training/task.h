#pragma once

#include "inference/corpus/training_case.h"
#include "inference/model/description.h"
#include "inference/model/training_plan.h"
#include "inference/networks/layers.h"

namespace endplate {

/// What the trainer needs to know about one network.
class Task {
 public:
  /// Named figures to report. The first is the loss.
  using Figures = std::vector<std::pair<std::string, Tensor>>;

  Task() = default;
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  virtual ~Task() = default;

  virtual torch::nn::Module& network() = 0;
  /// Draws the batch of this step and runs the network on it.
  virtual Figures forward(int step) = 0;
};

/// The arguments have to outlive the task.
std::unique_ptr<Task> yoloTask(const std::vector<TrainingCase>& cases, const YoloShape& shape,
                               const TrainingPlan& plan, const torch::Device& device);
std::unique_ptr<Task> unetTask(const std::vector<TrainingCase>& cases, const UNetShape& shape,
                               const TrainingPlan& plan, const torch::Device& device);
std::unique_ptr<Task> segmenterTask(const std::vector<TrainingCase>& cases, const SegmenterShape& shape,
                                    const TrainingPlan& plan, const torch::Device& device);

/// Per row, the cross-entropy of the look plus that of its region, which matters more.
Tensor lookLoss(const Tensor& logits, const Tensor& looks);

/// A mean that stays finite when all weights are zero.
inline Tensor weightedMean(const Tensor& values, const Tensor& weights) {
  return (values * weights).sum() / weights.sum().clamp_min(1);
}

}  // namespace endplate
