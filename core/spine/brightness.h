#pragma once

#include "core/spine/spine.h"
#include "core/volume/volume.h"

namespace endplate {

/// A scan as bright as it is above soft tissue, in units of the contrast of its bone. Metal is told by
/// this and by its shape, because a CBCT has no Hounsfield units.
class Brightness {
 public:
  /// Takes the grey scale from around the vertebrae. The volume must outlive this.
  Brightness(const Volume& volume, const Spine& spine);

  /// NaN where the scan has no data.
  [[nodiscard]] double at(const Vec3& point) const;
  /// 0 where the scan has no data.
  [[nodiscard]] double orZero(const Vec3& point) const;
  /// The size of a voxel along a unit direction.
  [[nodiscard]] double voxelAlong(const Vec3& direction) const;

 private:
  const Volume* volume_;
  double tissue_ = 0;
  double contrast_ = 1;
};

/// The least brightness of metal. Dense cortex can reach it too.
inline constexpr double kMetalBrightness = 3.5;

}  // namespace endplate
