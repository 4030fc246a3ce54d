#pragma once

#include "inference/model/networks.h"
#include "inference/model/training_plan.h"

namespace endplate {

/// The published networks that Endplate's speed is measured against.
enum class Baseline : std::uint8_t { YoloV3, UNetCrop, NnUNetPatch };

/// Everything that needs LibTorch lives in one shared library, which is loaded on first use. That way
/// neither the first picture nor `endplate-cli info` waits for it.
struct TorchModule {
  std::unique_ptr<Networks> (*loadNetworks)(const std::filesystem::path& folder, const ModelDescription&,
                                            Method, Device);
  /// False if the listener stopped it before the end.
  bool (*train)(const TrainingPlan&, const TrainingListener&);
  double (*timeBaseline)(Baseline);
};

/// Throws ModelError if the library cannot be loaded.
const TorchModule& torchModule();

/// The model that is installed beside the library.
std::filesystem::path shippedModelFolder();

}  // namespace endplate
