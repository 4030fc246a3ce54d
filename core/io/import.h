#pragma once

#include <optional>
#include <vector>

#include "core/geometry/grid.h"
#include "core/io/problem.h"
#include "core/spine/level.h"

namespace endplate {

inline constexpr int kMaxImportedPoints = 64;
inline constexpr std::size_t kMaxPointFileBytes = 8'000'000;

/// A vertebra as another program gives it, in LPS and millimetres.
struct ImportedPoint {
  Vec3 centroid = Vec3::Zero();
  std::optional<Level> level;  ///< None if the file names none, or calls it a guess.
  std::optional<Mat3> axes;    ///< As Pose has them.
  std::optional<Vec3> canalCentre;
};

/// Reads 3D Slicer markups, VerSe centroids, vertebrae.json or a table, told apart by their content.
/// Every point lies in `scan`, and no level comes twice. They are in order from head to foot if all
/// have a level, and else as in the file.
std::vector<ImportedPoint> importPoints(const std::filesystem::path& file, const Grid& scan);

}  // namespace endplate
