#pragma once

#include <span>

#include "core/io/dicom/dicom_file.h"

namespace endplate {

/// Masks the stored bits, marks padding as kNoData and rescales. False if a value does not fit.
bool toValues(std::span<const std::uint16_t> words, const PixelFormat& format, const Frame& frame,
              std::span<std::int16_t> values);
bool toValues(std::span<const std::uint16_t> words, const PixelFormat& format, const Frame& frame,
              std::span<float> values);

/// MONOCHROME1 is turned round, unless a negative slope does that already.
inline bool isInverted(const PixelFormat& format, const Frame& frame) {
  return format.lowIsWhite && frame.slope > 0;
}

}  // namespace endplate
