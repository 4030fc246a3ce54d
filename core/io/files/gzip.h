#pragma once

#include <cstdint>
#include <functional>
#include <span>

namespace endplate {

using ByteSink = std::function<void(std::span<const std::uint8_t>)>;

/// Labels are long runs of one byte, which pack much faster when nothing else is searched for.
enum class Content : std::uint8_t { Runs, Mixed };

/// Compresses what `produce` hands to its sink on all cores, yet into one gzip member, which every reader
/// accepts.
void gzip(const std::function<void(const ByteSink&)>& produce, Content content, const ByteSink& write);

}  // namespace endplate
