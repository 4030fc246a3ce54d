#pragma once

#include <memory>
#include <set>

#include "core/spine/level_evidence.h"
#include "core/spine/mask.h"

namespace endplate {

struct Pose {
  Vec3 centroid = Vec3::Zero();     ///< Centre of the body; for C1, of the ring.
  Vec3 canalCentre = Vec3::Zero();  ///< Middle of the canal at pedicle height.
  /// Right-handed columns left, posterior, superior: the sagittal, coronal and axial normals.
  Mat3 axes = Mat3::Identity();
  Vec3 bodySize = Vec3(40, 30, 25);  ///< Width, depth and height of the body along the axes.

  [[nodiscard]] Vec3 left() const { return axes.col(0); }
  [[nodiscard]] Vec3 posterior() const { return axes.col(1); }
  [[nodiscard]] Vec3 superior() const { return axes.col(2); }

  bool operator==(const Pose&) const = default;
};

enum class VertebraFlag : std::uint8_t {
  CutOff,    ///< Part of it lies outside the scan.
  Gap,       ///< Missing slices run through it.
  Metal,     ///< It holds or touches metal.
  Doubtful,  ///< Its confidence is low.
  Disputed,  ///< No other method draws the same mask.
};

/// "cut_off", "gap", "metal", "doubtful" or "disputed", as written to files.
std::string_view nameOf(VertebraFlag flag);

struct Vertebra {
  int id = 0;  ///< Unique in its spine, and kept through every stage and edit.
  Pose pose;
  Level level = Level::L1;
  LevelSource levelSource = LevelSource::Guess;
  double confidence = 1;
  LevelEvidence evidence{};  ///< Passed from one stage of the analysis to the next; not stored.
  std::set<VertebraFlag> flags;
  std::shared_ptr<const Mask> mask;  ///< Null until it is segmented.

  [[nodiscard]] Region region() const { return regionOf(level); }
};

}  // namespace endplate
