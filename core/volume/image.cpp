#include "core/volume/image.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace endplate {

void preferLargePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  constexpr std::size_t kLargePage = 2U << 20U;
  if (std::align(kLargePage, kLargePage, memory, bytes) != nullptr)
    madvise(memory, bytes - (bytes % kLargePage), MADV_HUGEPAGE);
#endif
}

}  // namespace endplate
