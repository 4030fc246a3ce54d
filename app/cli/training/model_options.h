#pragma once

#include "app/cli/command.h"
#include "app/train/training_run.h"
#include "inference/pipeline/analysis.h"

namespace endplate {

/// --model, --method and --device, for every command that runs the networks.
struct ModelOptions {
  std::filesystem::path folder;
  Device device = Device::Auto;
  std::optional<Method> method;

  void addTo(CLI::App& app) {
    app.add_option("--model", folder, Cli::tr("A model folder, instead of the one that ships").toStdString());
    std::map<std::string, Method> methods;
    for (const Method each : kMethods) methods.emplace(nameOf(each), each);
    app.add_option_function<std::string>(
           "--method", [this, methods](const std::string& name) { method = methods.at(name); },
           Cli::tr("How vertebrae are found").toStdString())
        ->check(CLI::IsMember(methods));
    addDeviceOption(app, device);
  }

  [[nodiscard]] std::shared_ptr<const Model> load() const {
    return loadModel(folder, device, method.value_or(Method::Yolo));
  }
};

}  // namespace endplate
