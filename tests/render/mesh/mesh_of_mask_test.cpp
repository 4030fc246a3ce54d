#include "render/mesh/mesh_of_mask.h"

#include <QTest>
#include <map>

#include "core/execution/parallel.h"
#include "core/simulation/phantom/phantom.h"
#include "core/simulation/random.h"

namespace endplate {
namespace {

Vec3 pointOf(const Mesh& mesh, int index) {
  return Eigen::Vector3f(mesh.points[index].data()).cast<double>();
}

/// Negative if the triangles face inward.
double volumeOf(const Mesh& mesh) {
  double volume = 0;
  for (const auto& [a, b, c] : mesh.triangles)
    volume += pointOf(mesh, a).dot(pointOf(mesh, b).cross(pointOf(mesh, c))) / 6;
  return volume;
}

/// True if the triangles around every point form exactly one closed, evenly wound fan.
bool isClosedManifold(const Mesh& mesh) {
  std::vector<std::map<int, int>> fans(mesh.points.size());
  for (const auto& triangle : mesh.triangles) {
    for (int n = 0; n < 3; ++n) {
      if (!fans[triangle[n]].emplace(triangle[(n + 1) % 3], triangle[(n + 2) % 3]).second) return false;
    }
  }
  return std::ranges::all_of(fans, [](std::map<int, int>& fan) {
    if (fan.empty()) return false;
    const int start = fan.begin()->first;
    int next = start;
    while (const auto edge = fan.extract(next)) next = edge.mapped();
    return fan.empty() && next == start;
  });
}

Vec3 ballCentre() { return {30, -12, 70}; }
constexpr double kBallRadius = 12;

Mask binaryBall(const Mat3& direction) {
  Mask mask(Grid::centredOn(ballCentre() + Vec3(2, 1, -1), Index3(44, 36, 28), Vec3(0.8, 1, 1.3), direction));
  forEachVoxel(mask.grid(), [&](int i, int j, int k) {
    const bool inside = (mask.grid().toWorld(Vec3(i, j, k)) - ballCentre()).norm() < kBallRadius;
    mask(i, j, k) = inside ? kMaskInside : kMaskOutside;
  });
  return mask;
}

}  // namespace

class MeshOfMaskTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void ballIsSmoothAndFacesOutwardOnEitherHandedness() {
    for (const double handedness : {1, -1}) {
      const Mesh mesh =
          meshOf(binaryBall(rotationAbout(Vec3(1, 2, 3), 40) * Vec3(handedness, 1, 1).asDiagonal()));
      QVERIFY(isClosedManifold(mesh));
      QCOMPARE_LT(std::abs((volumeOf(mesh) / (std::numbers::pi * std::pow(kBallRadius, 3) * 4 / 3)) - 1),
                  0.015);
      Eigen::ArrayXd errors(mesh.points.size());
      for (int n = 0; n < errors.size(); ++n)
        errors[n] = (pointOf(mesh, n) - ballCentre()).norm() - kBallRadius;
      // A binary mask fixes no point better than to half a voxel; only smoothing brings the mean down.
      QCOMPARE_LT(errors.abs().maxCoeff(), 0.65);
      QCOMPARE_LT(errors.abs().mean(), 0.12);
    }
  }

  void noiseStaysManifold() {
    Mask mask(Grid{.size = Index3::Constant(32)}, kMaskOutside);
    Random random(1);
    forEachVoxel(IndexBox{.first = Index3::Ones(), .end = Index3::Constant(31)}, [&](int i, int j, int k) {
      mask(i, j, k) = static_cast<std::int8_t>(random.below(255) - 127);
    });
    QVERIFY(isClosedManifold(meshOf(mask)));
  }

  void emptyMasksGiveEmptyMeshes() {
    QVERIFY(meshOf(Mask()).points.empty());
    QVERIFY(displayMeshOf(Mask()).points.empty());
    QVERIFY(meshOf(Mask(Grid{.size = Index3::Constant(5)}, kMaskOutside)).triangles.empty());
  }

  void vertebraeKeepTheirVolumeInParallel() {
    const Spine spine = trueSpine(makePhantom({.first = Level::C6, .last = Level::T2}));
    std::vector<Mesh> meshes(spine.vertebrae.size());
    parallelFor(static_cast<int>(meshes.size()),
                [&](int n) { meshes[n] = meshOf(*spine.vertebrae[n].mask); });
    for (std::size_t n = 0; n < meshes.size(); ++n) {
      const Mask& mask = *spine.vertebrae[n].mask;
      const auto inside = std::ranges::count_if(mask.voxels(), [](int score) { return score > 0; });
      const double volume = static_cast<double>(inside) * mask.grid().spacing.prod();
      QVERIFY(isClosedManifold(meshes[n]));
      QCOMPARE_LT(std::abs((volumeOf(meshes[n]) / volume) - 1), 0.015);

      const Mesh light = displayMeshOf(mask, 10'000);
      QVERIFY(isClosedManifold(light));
      QCOMPARE_LT(std::ssize(light.triangles), 10'500);
      QCOMPARE_LT(std::abs((volumeOf(light) / volume) - 1), 0.06);
    }
  }
};

}  // namespace endplate

QTEST_APPLESS_MAIN(endplate::MeshOfMaskTest)
#include "mesh_of_mask_test.moc"
