#pragma once

#include <cstdint>
#include <stdexcept>

namespace endplate {

enum class Device : std::uint8_t { Auto, Cpu, Cuda };

/// A model that cannot be loaded or trained, or a device that is not there.
struct ModelError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace endplate
