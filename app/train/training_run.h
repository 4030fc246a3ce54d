#pragma once

#include <optional>

#include "inference/corpus/expansion.h"
#include "inference/model/training_plan.h"

namespace CLI {
class App;
}

namespace endplate {

/// What `endplate-cli train` and `endplate-train` share: everything after the corpus is packed.
class TrainingRun {
 public:
  /// Adds the options, which write into this object.
  explicit TrainingRun(CLI::App& app);
  TrainingRun(const TrainingRun&) = delete;
  TrainingRun& operator=(const TrainingRun&) = delete;
  ~TrainingRun() = default;

  [[nodiscard]] std::filesystem::path corpus() const { return plan_.output / "training" / "corpus"; }

  /// Prints its progress. Throws Cancelled once a checkpoint is written, if `work` is stopped.
  void run(const Work& work) const;

 private:
  TrainingPlan plan_;
  Expansion expansion_;
  std::vector<std::string> networks_{"yolo", "segmenter"};
};

/// The --device option of every command that runs a network.
void addDeviceOption(CLI::App& app, Device& device);

}  // namespace endplate
