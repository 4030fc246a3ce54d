#pragma once

#include <optional>

#include "core/spine/vertebra.h"

namespace endplate {

enum class Side : std::uint8_t { Left, Right };

/// 1 for left and -1 for right: the direction of that side along a pose's first axis.
constexpr double signOf(Side side) { return side == Side::Left ? 1 : -1; }

/// A segmented vertebra seen from its centroid, in millimetres to the left, posterior and superior.
class VertebraFrame {
 public:
  /// The vertebra must have a mask, and outlive this.
  explicit VertebraFrame(const Vertebra& vertebra) : pose_(&vertebra.pose), mask_(vertebra.mask.get()) {}

  [[nodiscard]] Vec3 toWorld(const Vec3& local) const { return pose_->centroid + pose_->axes * local; }
  [[nodiscard]] Vec3 toLocal(const Vec3& point) const {
    return pose_->axes.transpose() * (point - pose_->centroid);
  }
  [[nodiscard]] bool isBone(const Vec3& local) const { return score(local) > 0; }

  /// How far it is along a unit `direction` to the first bone; empty beyond `limit`.
  [[nodiscard]] std::optional<double> distanceToBone(const Vec3& start, const Vec3& direction,
                                                     double limit) const;
  /// How far the bone goes on, across small holes and the steps of a coarse mask; 0 if there is none.
  [[nodiscard]] double lengthInBone(const Vec3& start, const Vec3& direction) const;

 private:
  [[nodiscard]] double score(const Vec3& local) const {
    return scoreAt(*mask_, toWorld(local)) - kMaskSurface;
  }

  const Pose* pose_;
  const Mask* mask_;
};

}  // namespace endplate
