#pragma once

#include <cmath>
#include <limits>
#include <variant>
#include <vector>

#include "core/volume/image.h"

namespace endplate {

/// Marks padding and missing slices, which are never interpolated into anatomy.
template <class T>
inline constexpr T kNoData = std::numeric_limits<T>::lowest();
template <>
inline constexpr float kNoData<float> = std::numeric_limits<float>::quiet_NaN();

inline bool hasData(std::int16_t value) { return value != kNoData<std::int16_t>; }
inline bool hasData(float value) { return !std::isnan(value); }

/// Slices, by third index, that the scan lacks. They hold kNoData.
struct SliceGap {
  int first = 0;
  int count = 0;
};

/// A scan's grey values after rescaling: 16-bit integers where these hold them exactly, else floats.
struct Volume {
  std::variant<Image<std::int16_t>, Image<float>> image;
  std::vector<SliceGap> gaps;

  [[nodiscard]] const Grid& grid() const {
    return std::visit([](const auto& voxels) -> const Grid& { return voxels.grid(); }, image);
  }
};

}  // namespace endplate
