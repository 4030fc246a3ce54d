#pragma once

#include <filesystem>

#include "core/execution/work.h"
#include "core/spine/spine.h"
#include "core/volume/volume.h"
#include "inference/model/method.h"
#include "inference/model/model_error.h"

namespace endplate {

/// The trained networks. Safe to use from several threads.
class Model;

/// Loads LibTorch too, on first use, which takes a few tenths of a second. An empty `folder` means
/// the model that ships with the program. Throws ModelError.
std::shared_ptr<const Model> loadModel(const std::filesystem::path& folder = {}, Device device = Device::Auto,
                                       Method method = Method::Yolo);

/// Changes whenever the weights do.
std::string modelVersion(const Model& model);
bool runsOnGpu(const Model& model);
/// The block that is segmented for a vertebra with this pose.
Grid cropOf(const Model& model, const Pose& pose);

/// Every vertebra with its first planes and its level, but no masks yet.
Spine findVertebrae(const Volume& volume, const Model& model, const Work& work = {});

/// Axes, size and a guess at the level for a centroid that a user gave, which is kept as it is.
Vertebra vertebraAt(const Volume& volume, const Model& model, const Vec3& centroid, const Work& work = {});

/// What a mask may not change, because a user gave it.
enum class Keep : std::uint8_t { Nothing, Centroid, Pose };

/// Adds the masks, and refines poses, levels and flags from them. With Keep::Nothing, a detection that
/// turns out to be no vertebra is dropped; otherwise all stay, in their order. Levels stay as they are if
/// any is confirmed. `onSegmented` gets each vertebra as it is done, possibly from several threads.
Spine segmentVertebrae(const Volume& volume, const Spine& found, const Model& model, const Work& work = {},
                       const std::function<void(const Vertebra&)>& onSegmented = {},
                       Keep keep = Keep::Nothing);

/// One vertebra again, with its id and level as they were. Its mask is null if no bone is found there.
Vertebra segmentVertebra(const Volume& volume, const Vertebra& vertebra, const Model& model, Keep keep,
                         const Work& work = {});

/// Slower and a little better than segmentVertebrae: averages each mask over mirrored and tilted crops.
/// For labelling scans to train on.
Spine segmentThoroughly(const Volume& volume, const Spine& segmented, const Model& model,
                        const Work& work = {});

}  // namespace endplate
