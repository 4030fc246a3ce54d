#include "core/simulation/cone_beam/projector.h"

namespace endplate {
namespace {

constexpr double kSource = Orbit::kSourceDistance;
constexpr int kGroup = 4;

/// Joseph's method. All rays to one detector column share their path as seen from above, so each step
/// adds whole columns of voxels. Only every kGroup steps are the sums stretched onto the detector's
/// rows: the magnification changes little in between.
void addMatter(const Matter& matter, const Orbit& orbit, const Mat3& axes, int column, PathLengths& paths) {
  using Vec2 = Eigen::Vector2d;
  const double middle = (matter.side - 1) / 2.0;
  const Vec2 source = axes.col(0).head<2>() * kSource;
  const Vec2 ray = axes.col(1).head<2>() * orbit.across(column) - source;
  const int major = std::abs(ray.x()) > std::abs(ray.y()) ? 0 : 1;
  const int minor = 1 - major;
  const std::array strides{1, matter.side};
  const auto stepLength = static_cast<float>(matter.spacing * ray.norm() / std::abs(ray[major]));
  // 0 at the source and 1 at the detector.
  const auto reached = [&](double step) {
    return (((step - middle) * matter.spacing) - source[major]) / ray[major];
  };

  const Eigen::Index height = matter.water.rows();
  Eigen::ArrayXf water(height);
  Eigen::ArrayXf bone(height);
  for (int first = 0; first < matter.side; first += kGroup) {
    water.setZero();
    bone.setZero();
    bool hit = false;
    for (int step = first; step < std::min(first + kGroup, matter.side); ++step) {
      const double beside = ((source[minor] + (reached(step) * ray[minor])) / matter.spacing) + middle;
      if (Vec2(beside - middle, step - middle).squaredNorm() >= middle * middle) continue;
      const int near = (step * strides[major]) + (static_cast<int>(beside) * strides[minor]);
      const int far = near + strides[minor];
      const float share = stepLength * static_cast<float>(beside - std::floor(beside));
      water += (stepLength - share) * matter.water.col(near) + share * matter.water.col(far);
      bone += (stepLength - share) * matter.bone.col(near) + share * matter.bone.col(far);
      hit = true;
    }
    if (!hit) continue;
    const double scale = reached(first + ((kGroup - 1) / 2.0)) / matter.spacing;
    const double bottom = (orbit.up(0) * scale) + (static_cast<double>(height - 1) / 2);
    addResampled(paths.water.col(column), water, bottom, orbit.pixel * scale);
    if (bone.maxCoeff() > 0) addResampled(paths.bone.col(column), bone, bottom, orbit.pixel * scale);
  }
}

void addMetal(const MetalPiece& piece, const Orbit& orbit, const Mat3& axes, PathLengths& paths) {
  const double pixel = orbit.pixel / paths.metalSplit;
  const Eigen::Array2d size(paths.metal.cols(), paths.metal.rows());
  const Eigen::Array2d middle = (size - 1) / 2;
  Eigen::AlignedBox2d shadow;
  const Eigen::AlignedBox3d box(-piece.halfSize, piece.halfSize);
  for (int n = 0; n < 8; ++n) {
    const Vec3 corner =
        axes.transpose() * piece.frame.toWorld(box.corner(static_cast<Eigen::AlignedBox3d::CornerType>(n)));
    shadow.extend((corner.tail<2>().array() * kSource / (kSource - corner.x()) / pixel + middle).matrix());
  }
  const Eigen::Array2i first = shadow.min().array().ceil().max(0).cast<int>();
  const Eigen::Array2i last = shadow.max().array().floor().min(size - 1).cast<int>();
  const Vec3 source = piece.frame.toLocal(axes.col(0) * kSource);
  const Mat3 local = piece.frame.axes.transpose() * axes;
  for (int column = first.x(); column <= last.x(); ++column) {
    for (int row = first.y(); row <= last.y(); ++row) {
      const Vec3 ray = local * Vec3(-kSource, (column - middle.x()) * pixel, (row - middle.y()) * pixel);
      paths.metal(row, column) += static_cast<float>(piece.chord(source, ray.normalized()));
    }
  }
}

}  // namespace

PathLengths project(const Patient& patient, const std::vector<MetalPiece>& metal, const Orbit& orbit,
                    int view) {
  const Mat3 axes = orbit.axesOf(view);
  const Eigen::Index split = metal.empty() || orbit.pixel < 0.45 ? 1 : 2;
  PathLengths paths{.water = Projection::Zero(orbit.rows, orbit.columns),
                    .bone = Projection::Zero(orbit.rows, orbit.columns),
                    .metal = Projection::Zero(orbit.rows * split, orbit.columns * split),
                    .metalSplit = static_cast<int>(split)};
  const auto heights = Eigen::ArrayXd::LinSpaced(orbit.rows, orbit.up(0), -orbit.up(0));
  for (int column = 0; column < orbit.columns; ++column) {
    addMatter(patient.middle, orbit, axes, column, paths);
    addMatter(patient.periphery, orbit, axes, column, paths);
    // A ray that climbs is longer than it looks from above.
    const Eigen::ArrayXf slant =
        (1 + (heights / std::hypot(kSource, orbit.across(column))).square()).sqrt().cast<float>();
    paths.water.col(column) *= slant;
    paths.bone.col(column) *= slant;
  }
  for (const MetalPiece& piece : metal) addMetal(piece, orbit, axes, paths);
  return paths;
}

}  // namespace endplate
