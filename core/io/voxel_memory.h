#pragma once

#include "core/io/scan.h"

namespace endplate {

/// Throws TooLarge beyond the limits. Takes doubles, since a header may claim more than an int holds.
Index3 checkedSize(const Vec3& size, const std::filesystem::path& file);

/// Throws OutOfMemory, where the system would grant the memory and then kill the process for using it.
void requireMemory(double bytes, const std::filesystem::path& file);

template <class T>
Image<T> allocateImage(const Grid& grid, const std::filesystem::path& file) {
  requireMemory(static_cast<double>(grid.voxelCount() * sizeof(T)), file);
  return Image<T>(grid);
}

/// An interpolated value as a voxel.
template <class T>
T voxelOf(float value) {
  if constexpr (std::is_integral_v<T>) {
    return hasData(value) ? static_cast<T>(value + (value < 0 ? -0.5F : 0.5F)) : kNoData<T>;
  }
  return static_cast<T>(value);
}

}  // namespace endplate
