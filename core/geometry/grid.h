#pragma once

#include <array>
#include <cstddef>

#include "core/geometry/vec.h"

namespace endplate {

/// Where a block of voxels lies. The first index runs fastest in memory.
struct Grid {
  Index3 size = Index3::Zero();
  Vec3 origin = Vec3::Zero();  ///< Centre of voxel (0, 0, 0).
  Vec3 spacing = Vec3::Ones();
  Mat3 direction = Mat3::Identity();  ///< Orthonormal columns, of either handedness.

  static Grid centredOn(const Vec3& centre, const Index3& size, const Vec3& spacing, const Mat3& direction);

  [[nodiscard]] std::size_t voxelCount() const { return offset(0, 0, size.z()); }
  [[nodiscard]] std::size_t offset(int i, int j, int k) const {
    return (((static_cast<std::size_t>(k) * size.y()) + j) * size.x()) + i;
  }

  /// Columns: the move in space for one step of each index.
  [[nodiscard]] Mat3 steps() const;
  [[nodiscard]] Vec3 toWorld(const Vec3& index) const;
  [[nodiscard]] Vec3 toIndex(const Vec3& point) const;
  [[nodiscard]] Vec3 centre() const;
  /// True up to the outer faces of the outermost voxels.
  [[nodiscard]] bool contains(const Vec3& point) const;
  /// Centres of the eight corner voxels.
  [[nodiscard]] std::array<Vec3, 8> corners() const;
  /// The block that starts at voxel `first`; it may reach outside this grid.
  [[nodiscard]] Grid part(const Index3& first, const Index3& partSize) const;

  bool operator==(const Grid&) const = default;
};

/// An affine map from one grid's indices to another's.
struct IndexMap {
  IndexMap(const Grid& from, const Grid& to);
  Vec3 operator()(int i, int j, int k) const {
    return start + steps.col(0) * i + steps.col(1) * j + steps.col(2) * k;
  }

  Vec3 start;
  Mat3 steps;
};

/// Voxel indices from `first` up to, but without, `end`.
struct IndexBox {
  Index3 first = Index3::Zero();
  Index3 end = Index3::Zero();

  [[nodiscard]] bool empty() const { return (end.array() <= first.array()).any(); }
  [[nodiscard]] Index3 size() const { return (end - first).cwiseMax(0); }
};

/// The voxels of `grid` that `other` can touch.
IndexBox overlap(const Grid& grid, const Grid& other);

/// Calls visit(i, j, k) in memory order.
template <class Visit>
void forEachVoxel(const IndexBox& box, Visit visit) {
  for (int k = box.first.z(); k < box.end.z(); ++k) {
    for (int j = box.first.y(); j < box.end.y(); ++j) {
      for (int i = box.first.x(); i < box.end.x(); ++i) visit(i, j, k);
    }
  }
}

template <class Visit>
void forEachVoxel(const Grid& grid, Visit visit) {
  forEachVoxel(IndexBox{.end = grid.size}, visit);
}

}  // namespace endplate
