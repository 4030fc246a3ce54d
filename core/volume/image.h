#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>

#include "core/geometry/grid.h"

namespace endplate {

/// A scan in small pages spends longer on page faults than on being read, and misses the TLB in every slice.
void preferLargePages(void* memory, std::size_t bytes);

/// Voxels on a grid. Large, so a copy has to be asked for by name.
template <class T>
class Image {
 public:
  using Voxel = T;

  Image() = default;
  /// Leaves the voxels unset: a reader touches each page only once.
  explicit Image(const Grid& grid) : grid_(grid), voxels_(new T[grid.voxelCount()]) {
    preferLargePages(data(), voxels().size_bytes());
  }
  Image(const Grid& grid, T value) : Image(grid) { std::ranges::fill(voxels(), value); }

  [[nodiscard]] Image copy() const {
    Image result(grid_);
    std::ranges::copy(voxels(), result.data());
    return result;
  }

  [[nodiscard]] const Grid& grid() const { return grid_; }
  T* data() { return voxels_.get(); }
  [[nodiscard]] const T* data() const { return voxels_.get(); }
  std::span<T> voxels() { return {data(), grid_.voxelCount()}; }
  [[nodiscard]] std::span<const T> voxels() const { return {data(), grid_.voxelCount()}; }
  T& operator()(int i, int j, int k) { return voxels_[grid_.offset(i, j, k)]; }
  const T& operator()(int i, int j, int k) const { return voxels_[grid_.offset(i, j, k)]; }

 private:
  Grid grid_;
  std::unique_ptr<T[]> voxels_;  // NOLINT(*-avoid-c-arrays): a vector would clear them first
};

/// 0 is background; the other values are VerSe numbers or a `Tissue`.
using LabelImage = Image<std::uint8_t>;

}  // namespace endplate
