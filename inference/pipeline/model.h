#pragma once

#include "inference/model/networks.h"
#include "inference/pipeline/analysis.h"

namespace endplate {

class Model {
 public:
  ModelDescription description;
  Method method = Method::Yolo;
  std::unique_ptr<Networks> networks;
};

}  // namespace endplate
