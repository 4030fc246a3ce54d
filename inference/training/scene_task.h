#pragma once

#include "core/execution/parallel.h"
#include "inference/corpus/scene.h"
#include "inference/training/appearance.h"
#include "inference/training/task.h"

namespace endplate {

/// What the networks that find vertebrae share: their batches.
class SceneTask : public Task {
 protected:
  SceneTask(const std::vector<TrainingCase>& cases, const Sight& sight, const TrainingPlan& plan,
            const torch::Device& device)
      : sampler_(cases, sight),
        store_(cases, Index3::Constant(sight.window), sight.spacing, device),
        spacing_(sight.spacing),
        plan_(plan) {}

  [[nodiscard]] const TrainingPlan& plan() const { return plan_; }

  /// The network's input for this step. `take` gets each scene with its place in the batch, in parallel.
  Tensor drawBatch(int step, double turned, const std::function<void(int, const Scene&)>& take) const {
    std::vector<View> views(plan_.batch);
    parallelFor(plan_.batch, [&](int n) {
      Draws draws(plan_.seed, step, n);
      const Scene scene = sampler_.draw(draws, turned);
      views[n] = scene.view;
      take(n, scene);
    });
    // A whole CT holds less bone than a sample does, so its contrast comes out lower.
    return networkInput(store_.scans(views),
                        {.spacing = spacing_, .leastContrast = 0.5, .mostContrast = 1.6});
  }

 private:
  SceneSampler sampler_;
  CaseStore store_;
  double spacing_;
  const TrainingPlan& plan_;
};

}  // namespace endplate
