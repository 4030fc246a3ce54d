#pragma once

#include "core/geometry/vec.h"

namespace endplate {

inline constexpr double kCubeSize = 160;
/// Every view sees the cylinder of this radius, which just fits into the cube.
inline constexpr double kFieldRadius = kCubeSize / 2;

/// One value for each detector pixel. A column runs along the axis of rotation, so that the inner loops
/// of projection and back projection run over neighbours in memory.
using Projection = Eigen::ArrayXXf;

/// A mobile C-arm's short scan about the z axis. The detector is scaled down into the plane of that axis.
struct Orbit {
  static constexpr double kSourceDistance = 620;
  static constexpr double kArc = radians(200);

  Orbit(int voxels, double firstAngle)
      : pixel(kCubeSize / voxels),
        columns(static_cast<int>(166 / pixel)),
        rows(static_cast<int>(186 / pixel) + 2),
        views(std::clamp(voxels * 5 / 4, 120, 400)),
        start(firstAngle) {}

  /// From the start of the arc, in radians.
  [[nodiscard]] double angleOf(int view) const { return (view + 0.5) * kArc / views; }
  /// Columns: from the axis to the source, along a detector row, along a detector column.
  [[nodiscard]] Mat3 axesOf(int view) const {
    return rotationAbout(Vec3::UnitZ(), degrees(start + angleOf(view)));
  }
  /// Millimetres from the middle of the detector.
  [[nodiscard]] double across(double column) const { return (column - ((columns - 1) / 2.0)) * pixel; }
  [[nodiscard]] double up(double row) const { return (row - ((rows - 1) / 2.0)) * pixel; }

  double pixel;
  int columns;
  int rows;
  int views;
  double start;
};

/// Adds source(first + n * stride), interpolated, to each target(n). The positions must lie in the source.
template <class Target, class Source>
void addResampled(Target&& target, const Source& source, double first, double stride) {
  // Fixed point, so that no conversion stands between one element and the next.
  constexpr double kOne = 1U << 20U;
  auto position = static_cast<std::uint32_t>(first * kOne);
  const auto step = static_cast<std::uint32_t>(std::lrint(stride * kOne));
  for (auto&& value : std::forward<Target>(target)) {
    const std::uint32_t index = position >> 20U;
    const float share = static_cast<float>(position & 0xFFFFFU) * static_cast<float>(1 / kOne);
    value += source[index] + (share * (source[index + 1] - source[index]));
    position += step;
  }
}

}  // namespace endplate
