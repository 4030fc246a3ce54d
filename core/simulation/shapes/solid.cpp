#include "core/simulation/shapes/solid.h"

namespace endplate {
namespace {

float smoothMin(float a, float b, float width) {
  const float closeness = width - std::abs(a - b);
  return std::min(a, b) - (closeness > 0 ? closeness * closeness / (4 * width) : 0);
}

}  // namespace

/// The voxels of one row that lie in a primitive's bounds, in the primitive's frame.
struct Solid::Run {
  std::size_t step = 0;
  int j = 0;
  int first = 0;
  int end = 0;
  Eigen::Vector3f start;  ///< Where voxel 0 of the row lies.
  Eigen::Vector3f stride;
};

void Solid::add(Primitive primitive, double fillet) { append(std::move(primitive), false, fillet); }

void Solid::cut(Primitive primitive) { append(std::move(primitive), true, 0); }

void Solid::append(Primitive primitive, bool cuts, double softness) {
  primitive.frame = {.origin = frame_.toWorld(primitive.frame.origin),
                     .axes = frame_.axes * primitive.frame.axes};
  primitive.bounds.min().array() -= kSolidReach;
  primitive.bounds.max().array() += kSolidReach;
  steps_.push_back(
      {.primitive = std::move(primitive), .cuts = cuts, .softness = static_cast<float>(softness)});
}

void Solid::keepClearOf(const Solid& other, double gap) {
  for (const Step& step : other.steps_) {
    if (step.cuts) continue;
    steps_.push_back({.primitive = step.primitive, .cuts = true, .softness = static_cast<float>(gap)});
  }
}

Eigen::AlignedBox3d Solid::bounds(const Mat3& axes) const {
  Eigen::AlignedBox3d box;
  for (const Step& step : steps_) {
    if (step.cuts) continue;
    const Primitive& primitive = step.primitive;
    const Vec3 centre = axes.transpose() * primitive.frame.toWorld(primitive.bounds.center());
    const Vec3 half = (axes.transpose() * primitive.frame.axes).cwiseAbs() * primitive.bounds.sizes() / 2;
    box.extend(centre - half).extend(centre + half);
  }
  return box;
}

Solid::Slice Solid::sliceAt(const Grid& grid, int k) const {
  std::vector<Run> runs;
  Slice slice{.box = {.first = Index3(grid.size.x(), grid.size.y(), k), .end = Index3(0, 0, k + 1)}};
  const Vec3 sliceOrigin = grid.toWorld(Vec3(0, 0, k));
  for (std::size_t n = 0; n < steps_.size(); ++n) {
    const auto& [frame, bounds, distance] = steps_[n].primitive;
    const Mat3 strides = frame.axes.transpose() * grid.steps();
    const Vec3 centre = grid.toIndex(frame.toWorld(bounds.center()));
    const Vec3 half =
        (strides.transpose().cwiseAbs() * bounds.sizes() / 2).cwiseQuotient(grid.spacing.cwiseAbs2());
    if (std::abs(centre.z() - k) > half.z()) continue;
    const int lastRow = std::min(grid.size.y() - 1, static_cast<int>(centre.y() + half.y()));
    const Vec3 corner = frame.toLocal(sliceOrigin);
    for (int j = std::max(0, static_cast<int>(centre.y() - half.y())); j <= lastRow; ++j) {
      const Vec3 start = corner + strides.col(1) * j;
      double from = 0;
      double to = grid.size.x() - 1;
      for (int axis = 0; axis < 3; ++axis) {
        const double stride = std::abs(strides(axis, 0)) < 1e-9 ? 1e-9 : strides(axis, 0);
        const double atMin = (bounds.min()[axis] - start[axis]) / stride;
        const double atMax = (bounds.max()[axis] - start[axis]) / stride;
        from = std::max(from, std::min(atMin, atMax));
        to = std::min(to, std::max(atMin, atMax));
      }
      if (from > to) continue;
      runs.push_back({.step = n,
                      .j = j,
                      .first = static_cast<int>(std::ceil(from)),
                      .end = static_cast<int>(to) + 1,
                      .start = start.cast<float>(),
                      .stride = strides.col(0).cast<float>()});
      if (steps_[n].cuts) continue;
      slice.box.first = slice.box.first.cwiseMin(Index3(runs.back().first, j, k));
      slice.box.end = slice.box.end.cwiseMax(Index3(runs.back().end, j + 1, k + 1));
    }
  }
  slice.distances.assign(slice.box.size().prod(), 3 * kSolidReach);
  for (const Run& run : runs) apply(steps_[run.step], run, slice);
  return slice;
}

void Solid::apply(const Step& step, const Run& run, Slice& slice) {
  const IndexBox& box = slice.box;
  if (run.j < box.first.y() || run.j >= box.end.y()) return;
  const int row = ((run.j - box.first.y()) * box.size().x()) - box.first.x();
  for (int i = std::max(run.first, box.first.x()); i < std::min(run.end, box.end.x()); ++i) {
    float& known = slice.distances[row + i];
    if (step.cuts && known >= kSolidReach) continue;
    const Eigen::Vector3f point = run.start + run.stride * static_cast<float>(i);
    const float distance = step.primitive.distance(point.x(), point.y(), point.z());
    known = step.cuts ? std::max(known, step.softness - distance) : smoothMin(known, distance, step.softness);
  }
}

}  // namespace endplate
