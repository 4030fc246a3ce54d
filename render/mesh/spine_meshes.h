#pragma once

#include "core/execution/work.h"
#include "core/geometry/mesh.h"
#include "core/spine/spine.h"

namespace endplate {

/// One for each vertebra, and null for those without a mask.
std::vector<std::shared_ptr<const Mesh>> meshesOf(const Spine& spine, const Work& work);

}  // namespace endplate
