#pragma once

#include <c10/core/Device.h>

#include "inference/model/model_error.h"
#include "inference/model/networks.h"

namespace endplate {

/// Throws ModelError if CUDA is asked for and absent.
c10::Device chooseDevice(Device wish);

std::unique_ptr<Networks> loadTorchNetworks(const std::filesystem::path& folder,
                                            const ModelDescription& description, Method method, Device wish);

}  // namespace endplate
