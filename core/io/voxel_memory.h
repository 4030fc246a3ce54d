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

}  // namespace endplate
