#pragma once

#include <functional>
#include <vector>

#include "core/geometry/grid.h"

namespace endplate {

/// A place and an orientation in patient space.
struct Frame {
  Vec3 origin = Vec3::Zero();
  Mat3 axes = Mat3::Identity();

  [[nodiscard]] Vec3 toWorld(const Vec3& local) const { return origin + axes * local; }
  [[nodiscard]] Vec3 toLocal(const Vec3& point) const { return axes.transpose() * (point - origin); }
};

/// Distances are known up to this many millimetres outside a solid.
inline constexpr float kSolidReach = 3.5F;

/// A simple shape, given by its signed distance in its own frame: negative inside.
struct Primitive {
  Frame frame;
  Eigen::AlignedBox3d bounds;
  std::function<float(float, float, float)> distance;
};

/// Primitives that are joined or cut away, in order.
class Solid {
 public:
  /// `frame` is the one that added primitives are given in.
  explicit Solid(Frame frame = {}) : frame_(std::move(frame)) {}

  /// `fillet` rounds the seam over that many millimetres.
  void add(Primitive primitive, double fillet = 0);
  void cut(Primitive primitive);
  /// Keeps `gap` millimetres away from everything that was added to `other`.
  void keepClearOf(const Solid& other, double gap);

  /// The box around it along `axes`, in their coordinates.
  [[nodiscard]] Eigen::AlignedBox3d bounds(const Mat3& axes) const;

  /// Calls visit(i, j, distance) for the voxels of slice `k` that lie inside or within kSolidReach.
  template <class Visit>
  void forEachNear(const Grid& grid, int k, Visit visit) const {
    const Slice slice = sliceAt(grid, k);
    const float* distance = slice.distances.data();
    for (int j = slice.box.first.y(); j < slice.box.end.y(); ++j) {
      for (int i = slice.box.first.x(); i < slice.box.end.x(); ++i, ++distance) {
        if (*distance < kSolidReach) visit(i, j, *distance);
      }
    }
  }

 private:
  struct Step {
    Primitive primitive;  ///< In patient space.
    bool cuts = false;
    float softness = 0;  ///< The fillet of a join, or the gap of a cut.
  };
  struct Slice {
    IndexBox box;
    std::vector<float> distances;
  };
  struct Run;

  void append(Primitive primitive, bool cuts, double softness);
  [[nodiscard]] Slice sliceAt(const Grid& grid, int k) const;
  static void apply(const Step& step, const Run& run, Slice& slice);

  Frame frame_;
  std::vector<Step> steps_;
};

/// The share of a voxel that lies inside, for an edge that is blurred over `edge` millimetres.
inline float coverage(float distance, float edge) { return std::clamp(0.5F - (distance / edge), 0.0F, 1.0F); }

}  // namespace endplate
