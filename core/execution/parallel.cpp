#include "core/execution/parallel.h"

#include <atomic>
#include <exception>
#include <mutex>

namespace endplate {

// OpenMP, because LibTorch uses it too: two thread pools would spin against each other.
void parallelFor(int count, const std::function<void(int)>& body) {
  std::atomic<int> firstFailed = count;
  std::exception_ptr failure;
  std::mutex failureMutex;
#pragma omp parallel for schedule(dynamic) if (count > 1)
  for (int index = 0; index < count; ++index) {
    if (index > firstFailed) continue;
    try {
      body(index);
    } catch (...) {
      const std::scoped_lock lock(failureMutex);
      if (index < firstFailed) {
        firstFailed = index;
        failure = std::current_exception();
      }
    }
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace endplate
