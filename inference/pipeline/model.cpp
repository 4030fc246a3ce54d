#include "inference/pipeline/model.h"

#include "inference/model/torch_module.h"

namespace endplate {

std::shared_ptr<const Model> loadModel(const std::filesystem::path& folder, Device device, Method method) {
  const std::filesystem::path from = folder.empty() ? shippedModelFolder() : folder;
  auto model = std::make_shared<Model>();
  model->folder = from;
  model->device = device;
  model->description = readDescription(from);
  model->method = method;
  model->networks = torchModule().loadNetworks(from, model->description, method, device);
  return model;
}

std::string modelVersion(const Model& model) { return model.networks->version(); }

Grid cropOf(const Model& model, const Pose& pose) { return cropGrid(model.description.segmenter, pose); }

bool runsOnGpu(const Model& model) { return model.networks->onGpu(); }

}  // namespace endplate
