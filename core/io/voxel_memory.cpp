#include "core/io/voxel_memory.h"

#ifdef __linux__
#include <sys/sysinfo.h>
#endif

namespace endplate {

Index3 checkedSize(const Vec3& size, const std::filesystem::path& file) {
  if (!size.allFinite() || size.maxCoeff() > kMaxVoxelsPerAxis || size.prod() > kMaxVoxels) {
    fail(Problem::Code::TooLarge, file, {size.x(), size.y(), size.z()});
  }
  return size.cast<int>();
}

void requireMemory([[maybe_unused]] double bytes, [[maybe_unused]] const std::filesystem::path& file) {
#ifdef __linux__
  struct sysinfo system{};
  if (sysinfo(&system) == 0 &&
      bytes > static_cast<double>(system.totalram + system.totalswap) * system.mem_unit) {
    fail(Problem::Code::OutOfMemory, file);
  }
#endif
}

}  // namespace endplate
