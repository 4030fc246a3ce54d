#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "inference/model/method.h"
#include "inference/model/model_error.h"

namespace endplate {

struct TrainingPlan {
  std::optional<Method> method;      ///< Whose network is trained; none for the segmenter.
  std::filesystem::path corpus;      ///< Folder of packed cases.
  std::filesystem::path checkpoint;  ///< Training resumes from this file if it exists.
  std::filesystem::path output;      ///< Model folder; holds the description already.
  std::filesystem::path start;       ///< Model folder to take the first weights from; empty for random ones.
  int steps = 20000;
  double minutes = 0;  ///< If set, the schedule also runs out after this much training time.
  int batch = 4;
  double learningRate = 2e-3;
  std::uint64_t seed = 1;
  Device device = Device::Auto;
};

struct TrainingProgress {
  int step = 0;
  double fraction = 0;
  double seconds = 0;
  std::vector<std::pair<std::string, double>> figures;  ///< Means since the last report.
};

/// Returning false stops the run, after a checkpoint has been written.
using TrainingListener = std::function<bool(const TrainingProgress&)>;

}  // namespace endplate
