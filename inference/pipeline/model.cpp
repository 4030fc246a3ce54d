#include "inference/pipeline/model.h"

#include "inference/model/torch_module.h"

namespace endplate {

std::shared_ptr<const Model> loadModel(const std::filesystem::path& folder, Device device) {
  const std::filesystem::path from = folder.empty() ? shippedModelFolder() : folder;
  auto model = std::make_shared<Model>();
  model->description = readDescription(from);
  model->networks = torchModule().loadNetworks(from, model->description, device);
  return model;
}

std::string modelVersion(const Model& model) { return model.networks->version(); }

bool runsOnGpu(const Model& model) { return model.networks->onGpu(); }

}  // namespace endplate
