#pragma once

#include <cstdint>

namespace endplate {

/// What a writer does where its file is already there. Either way a failure leaves no partial file.
enum class IfExists : std::uint8_t { Refuse, Replace };

}  // namespace endplate
