#pragma once

#include <functional>

namespace endplate {

/// Runs body(0) to body(count - 1) on all cores; a nested call runs on its caller's thread.
/// Rethrows the exception of the lowest index that threw, so that errors do not depend on timing.
void parallelFor(int count, const std::function<void(int)>& body);

}  // namespace endplate
