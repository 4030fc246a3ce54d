#include "core/simulation/cone_beam/patient.h"

#include "core/execution/parallel.h"
#include "core/simulation/cone_beam/spectrum.h"
#include "core/volume/sampling.h"

namespace endplate {
namespace {

constexpr float kAirHu = -1000;
constexpr float kSoftTissueHu = 10;
/// The middle fades into the periphery between these radii, outside the field.
constexpr double kFadeFrom = kFieldRadius + 3;
constexpr double kFadeTo = kFieldRadius + 19;
constexpr double kPeripheryRadius = 250;
constexpr double kPeripherySpacing = 4;

/// Hounsfield units everywhere, also beyond a tight crop.
class ExtendedCt {
 public:
  ExtendedCt(const Volume& ct, const Spine& spine, const Vec3& centre) : coarse_(shrink(ct, 6)) {
    trunk_.origin = ct.grid().centre();
    if (spine.vertebrae.empty()) return;
    const auto distance = [&](const Vertebra& vertebra) { return (vertebra.pose.centroid - centre).norm(); };
    const Vertebra& nearest = *std::ranges::min_element(spine.vertebrae, {}, distance);
    Mat3 sum = Mat3::Zero();
    for (const Vertebra& vertebra : spine.vertebrae) sum += vertebra.pose.axes;
    const bool neck = nearest.region() == Region::Cervical;
    trunk_ = {.origin = nearest.pose.centroid - nearest.pose.posterior() * (neck ? 0 : 15),
              .axes = axesFrom(sum.col(0), sum.col(2))};
    if (neck) radii_ = {75, 75};
  }

  [[nodiscard]] const Volume& coarse() const { return coarse_; }

  /// The tissue at the edge, without its bone, fades to an even trunk.
  [[nodiscard]] float beyondEdge(const Vec3& point) const {
    const Grid& grid = coarse_.grid();
    const Vec3 edge = grid.toWorld(
        grid.toIndex(point).cwiseMax(0).cwiseMin((grid.size.array() - 1).cast<double>().matrix()));
    const float atEdge = valueAt(coarse_, edge);
    const auto kept = static_cast<float>(1 / (1 + ((point - edge).squaredNorm() / (70 * 70))));
    const float hu =
        hasData(atEdge) ? std::lerp(kSoftTissueHu, std::clamp(atEdge, kAirHu, 50.0F), kept) : kSoftTissueHu;
    const double outside = (trunk_.toLocal(point).head<2>().cwiseQuotient(radii_).norm() - 1) * radii_.y();
    return kAirHu + ((hu - kAirHu) * coverage(static_cast<float>(outside), 6));
  }

 private:
  Volume coarse_;
  Frame trunk_;
  Eigen::Vector2d radii_{160, 110};
};

Matter sampleMatter(const Volume& source, const ExtendedCt& extended, const Frame& cube, double radius,
                    double spacing, bool middle) {
  // High enough for the outermost row of the detector on the far side.
  const double halfHeight = (97 * (1 + (radius / Orbit::kSourceDistance))) + (4 * spacing);
  const int side = static_cast<int>(2 * radius / spacing) + 4;
  const int height = static_cast<int>(2 * halfHeight / spacing) + 2;
  const Grid grid =
      Grid::centredOn(cube.origin, Index3(side, side, height), Vec3::Constant(spacing), cube.axes);
  const IndexMap map(grid, source.grid());
  const int columns = side * side;
  Matter matter{.spacing = spacing,
                .side = side,
                .water = Eigen::ArrayXXf::Zero(height, columns),
                .bone = Eigen::ArrayXXf::Zero(height, columns)};
  parallelFor(columns, [&](int column) {
    const int i = column % side;
    const int j = column / side;
    const double fromAxis = std::hypot(i - ((side - 1) / 2.0), j - ((side - 1) / 2.0)) * spacing;
    const double fade = std::clamp((fromAxis - kFadeFrom) / (kFadeTo - kFadeFrom), 0.0, 1.0);
    const auto peripheral = static_cast<float>(fade * fade * (3 - (2 * fade)));
    const float weight = middle ? 1 - peripheral : peripheral;
    if (weight == 0 || fromAxis > radius) return;
    for (int k = 0; k < height; ++k) {
      float hu = std::visit([&](const auto& image) { return sampleAt(image, map(i, j, k)); }, source.image);
      if (!hasData(hu)) hu = extended.beyondEdge(grid.toWorld(Vec3(i, j, k)));
      const Densities densities = densitiesOf(hu);
      matter.water(k, column) = weight * densities.water;
      matter.bone(k, column) = weight * densities.bone;
    }
  });
  return matter;
}

}  // namespace

Patient patientFrom(const Volume& ct, const Spine& spine, const Frame& cube, double voxelSize) {
  const ExtendedCt extended(ct, spine, cube.origin);
  // Voxels much finer than the CT's own would cost time and add nothing.
  const double spacing = std::max(voxelSize, std::min(0.6 * ct.grid().spacing.minCoeff(), 0.7));
  return {.middle = sampleMatter(ct, extended, cube, kFadeTo, spacing, true),
          .periphery =
              sampleMatter(extended.coarse(), extended, cube, kPeripheryRadius, kPeripherySpacing, false)};
}

}  // namespace endplate
