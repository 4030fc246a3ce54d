#include "render/mesh/spine_meshes.h"

#include <atomic>

#include "core/execution/parallel.h"
#include "render/mesh/mesh_of_mask.h"

namespace endplate {

std::vector<std::shared_ptr<const Mesh>> meshesOf(const Spine& spine, const Work& work) {
  const int count = static_cast<int>(spine.vertebrae.size());
  std::vector<std::shared_ptr<const Mesh>> meshes(count);
  std::atomic<int> started = 0;
  parallelFor(count, [&](int n) {
    work.report(static_cast<double>(started++) / count);
    if (const auto& mask = spine.vertebrae[n].mask) meshes[n] = std::make_shared<Mesh>(meshOf(*mask));
  });
  return meshes;
}

}  // namespace endplate
