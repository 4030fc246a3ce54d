#pragma once

#include "inference/model/networks.h"
#include "inference/pipeline/analysis.h"

namespace endplate {

class Model {
 public:
  std::filesystem::path folder;
  Device device = Device::Auto;
  ModelDescription description;
  Method method = Method::Yolo;
  std::unique_ptr<Networks> networks;
};

}  // namespace endplate
