#include "core/geometry/grid.h"

namespace endplate {

Grid Grid::centredOn(const Vec3& centre, const Index3& size, const Vec3& spacing, const Mat3& direction) {
  Grid grid{.size = size, .spacing = spacing, .direction = direction};
  grid.origin = centre - grid.centre();
  return grid;
}

Mat3 Grid::steps() const { return direction * spacing.asDiagonal(); }

Vec3 Grid::toWorld(const Vec3& index) const { return origin + direction * index.cwiseProduct(spacing); }

Vec3 Grid::toIndex(const Vec3& point) const {
  return (direction.transpose() * (point - origin)).cwiseQuotient(spacing);
}

Vec3 Grid::centre() const { return toWorld((size.cast<double>() - Vec3::Ones()) / 2); }

bool Grid::contains(const Vec3& point) const {
  const Eigen::Array3d fromFace = toIndex(point).array() + 0.5;
  return (fromFace >= 0).all() && (fromFace < size.cast<double>().array()).all();
}

std::array<Vec3, 8> Grid::corners() const {
  std::array<Vec3, 8> result;
  for (int n = 0; n < 8; ++n) {
    const Index3 far(n % 2, n / 2 % 2, n / 4);
    result[n] = toWorld(far.cwiseProduct(size - Index3::Ones()).cast<double>());
  }
  return result;
}

Grid Grid::part(const Index3& first, const Index3& partSize) const {
  return {
      .size = partSize, .origin = toWorld(first.cast<double>()), .spacing = spacing, .direction = direction};
}

IndexMap::IndexMap(const Grid& from, const Grid& to)
    : start(to.toIndex(from.origin)),
      steps(to.spacing.cwiseInverse().asDiagonal() * to.direction.transpose() * from.steps()) {}

IndexBox overlap(const Grid& grid, const Grid& other) {
  Eigen::AlignedBox3d bounds;
  for (const Vec3& corner : other.corners()) bounds.extend(grid.toIndex(corner));
  const auto clamped = [&](const Vec3& index) -> Index3 {
    return index.cwiseMax(0).cwiseMin(grid.size.cast<double>()).cast<int>();
  };
  return {.first = clamped(bounds.min().array().floor()), .end = clamped(bounds.max().array().ceil() + 1)};
}

}  // namespace endplate
