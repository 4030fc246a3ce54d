#pragma once

#include <filesystem>
#include <stdexcept>

#include "core/spine/spine.h"
#include "core/volume/volume.h"
#include "core/work/work.h"

namespace endplate {

/// The trained networks. Safe to use from several threads.
class Model;

enum class Device : std::uint8_t { Auto, Cpu, Cuda };

/// A model that cannot be loaded, or a device that is not there.
struct ModelError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Loads LibTorch too, on first use, which takes a few tenths of a second. An empty `folder` means
/// the model that ships with the program.
std::shared_ptr<const Model> loadModel(const std::filesystem::path& folder = {},
                                       Device device = Device::Auto);

/// Every vertebra with its first planes and its level, but no masks yet.
Spine findVertebrae(const Volume& volume, const Model& model, const Work& work = {});

/// Adds the masks, and refines poses, levels and flags from them. A detection that turns out to be no
/// vertebra is dropped. `onSegmented` gets each vertebra as it is done, possibly from several threads.
Spine segmentVertebrae(const Volume& volume, const Spine& found, const Model& model, const Work& work = {},
                       const std::function<void(const Vertebra&)>& onSegmented = {});

}  // namespace endplate
