#pragma once

#include "inference/pipeline/model.h"

namespace endplate {

/// Runs the model's method on parts of one scan.
class Search {
 public:
  /// Only the voxels in `box` are looked at.
  Search(const Volume& volume, const IndexBox& box, const Model& model);

  /// Candidates for vertebral bodies inside `bounds`, which are given along `axes`.
  [[nodiscard]] std::vector<Vertebra> bodiesIn(const Mat3& axes, Eigen::AlignedBox3d bounds,
                                               const Work& work) const;

 private:
  /// Gets a tile's grey values and the part of the whole that it answers for.
  using TileVisitor = std::function<void(const Image<float>& tile, const Grid& core)>;

  void forEachTile(const Grid& whole, int longestCore, const Work& work, const TileVisitor& visit) const;
  [[nodiscard]] std::vector<Image<float>> mapsOf(const Grid& whole, const GreyScale& grey,
                                                 const Work& work) const;

  const Model& model_;
  double spacing_;
  Volume coarse_;
};

/// The box around a grid, in coordinates along `axes`.
Eigen::AlignedBox3d boundsAlong(const Mat3& axes, const Grid& grid);

}  // namespace endplate
