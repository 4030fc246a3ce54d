#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "core/work/work.h"

namespace endplate {

using ByteSink = std::function<void(std::span<const std::uint8_t>)>;

/// Labels are long runs of one byte, which pack much faster when nothing else is searched for.
enum class Content : std::uint8_t { Runs, Mixed };

/// Compresses `header` and `body` on all cores, yet into one gzip member, which every reader accepts.
void gzip(std::span<const std::uint8_t> header, std::span<const std::uint8_t> body, Content content,
          const ByteSink& write, const Work& work = {});

}  // namespace endplate
