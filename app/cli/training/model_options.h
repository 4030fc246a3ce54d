#pragma once

#include "app/cli/command.h"
#include "app/train/training_run.h"
#include "inference/pipeline/analysis.h"

namespace endplate {

/// --model and --device, for every command that runs the networks.
struct ModelOptions {
  std::filesystem::path folder;
  Device device = Device::Auto;

  void addTo(CLI::App& app) {
    app.add_option("--model", folder, Cli::tr("A model folder, instead of the one that ships").toStdString());
    addDeviceOption(app, device);
  }

  [[nodiscard]] std::shared_ptr<const Model> load() const { return loadModel(folder, device); }
};

}  // namespace endplate
