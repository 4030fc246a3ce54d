#include <QTest>

#include "inference/corpus/targets.h"
#include "inference/evaluation/rank_correlation.h"
#include "inference/pipeline/methods/cylinders.h"
#include "inference/pipeline/methods/slice_peaks.h"

using namespace endplate;

namespace {

/// Three lumbar vertebrae, tilted and off the grid, each filling all of space as far as its mask goes.
Scene sceneWith(const Mask& everything) {
  Scene scene{.grid = Grid::centredOn(Vec3::Zero(), Index3::Constant(128), Vec3::Ones(), Mat3::Identity())};
  const Mat3 axes = rotationAbout(Vec3(1, 0.4, 0.6), 17);
  for (const double height : {-34.0, 0.0, 34.0}) {
    const Vec3 centroid = Vec3(3.3, -10.6, 0.7) + height * axes.col(2);
    scene.bodies.push_back(
        {.pose = {.centroid = centroid, .canalCentre = centroid + 24 * axes.col(1), .axes = axes},
         .look = lookOf(Level::L2),
         .visible = true,
         .mask = &everything});
  }
  return scene;
}

}  // namespace

/// The classical steps of the papers' methods.
class MethodsTest : public QObject {
  Q_OBJECT

  Mask everything_{Grid::centredOn(Vec3::Zero(), Index3::Constant(2), Vec3::Constant(500), Mat3::Identity()),
                   kMaskInside};

 private Q_SLOTS:
  void savitzkyGolayHasTheTabulatedCoefficients() {
    const std::vector<double> five = savitzkyGolay({0, 0, 35, 0, 0}, 2);
    const std::vector<double> seven = savitzkyGolay({0, 0, 0, 21, 0, 0, 0}, 3);
    for (int n = 0; n < 5; ++n) QCOMPARE(five[n], (std::array{-3.0, 12.0, 17.0, 12.0, -3.0}[n]));
    for (int n = 0; n < 7; ++n) QCOMPARE(seven[n], (std::array{-2.0, 3.0, 6.0, 7.0, 6.0, 3.0, -2.0}[n]));
  }

  void peaksAreHighAndApart() {
    QCOMPARE(peaksOf({0, 5, 0, 4, 0, 0, 3, 3, 0, 0, 0, 1, 0}, 2, 2), std::vector({1, 6}));
    // The flank of the next peak is higher, but is no peak.
    QCOMPARE(peaksOf({0, 3, 2, 4, 5, 0}, 2, 2), std::vector({1, 4}));
  }

  void aCircleIsFoundFromAnArc() {
    // The 3-4-5 triangle, about (10, -2).
    QVERIFY(circleCentre({{15, -2, 7}, {14, 1, 7}, {13, 2, 7}, {10, 3, 7}})->isApprox(Vec3(10, -2, 7)));
    QVERIFY(!circleCentre({{0, 0, 0}, {1, 1, 0}, {2, 2, 0}}));
  }

  void denseLabelsFollowThePapersEquation() {
    QCOMPARE(closeness(Vec3::Zero(), 20, 24), 1);
    QCOMPARE(closeness(Vec3(3, 4, 0), 20, 24), 0.75);
    // (20 - 10) / 20 * (1 - tan 30 degrees)
    QVERIFY(std::abs(closeness(Vec3(6, 0, -8), 20, 24) - 0.211325) < 1e-6);
    QCOMPARE(closeness(Vec3(0, 0, 12), 20, 24), 0);
  }

  void dbscanTellsCoreBorderAndNoise() {
    std::vector<Vec3> points;
    for (const double z : {0.0, 1.0, 2.0, 3.0, 6.0, 9.0, 10.0, 11.0, 14.0, 15.0})
      points.emplace_back(0, 0, z);
    QCOMPARE(clusterByDensity(points, 1.2, 3), std::vector({0, 0, 0, 0, -1, 1, 1, 1, -1, -1}));
  }

  void pcaFindsThePlaneOfFourPoints() {
    const std::vector<Vec3> points{{6, 0, 0}, {0, 3, 0}, {0, 0, 2}, {2, 2, 0}};  // x + 2y + 3z = 6
    QVERIFY(flattestDirection(points, std::vector{1.0, 2.0, 1.0, 5.0}).cross(Vec3(1, 2, 3)).norm() < 1e-6);
  }

  void cylindersReadBackAsTheirPlanes() {
    const Scene scene = sceneWith(everything_);
    std::vector<Image<float>> maps = cylinderTargets(scene);
    for (Image<float>& map : maps) {
      for (float& value : map.voxels()) value = std::min(value, 1.0F);
      // A cluster of under half the size is no cylinder.
      forEachVoxel(IndexBox{.end = Index3::Constant(4)}, [&](int i, int j, int k) { map(i, j, k) = 1; });
    }
    for (const float share : {0.0F, 0.0F, 1.0F}) maps.emplace_back(scene.grid, share);
    const std::vector<Vertebra> found = readCylinders(maps);
    QCOMPARE(found.size(), 3U);
    for (int n = 0; n < 3; ++n) {
      const Pose& truth = scene.bodies[n].pose;
      QCOMPARE_LT((found[n].pose.canalCentre - truth.canalCentre).norm(), 0.5);
      QCOMPARE_LT(degrees(Eigen::AngleAxisd(found[n].pose.axes.transpose() * truth.axes).angle()), 3);
      QVERIFY(found[n].evidence[lookOf(Level::L2)] > found[n].evidence[lookOf(Level::T2)]);
    }
  }

  void denseLabelsReadBackAsTheirCentroids() {
    const Scene scene = sceneWith(everything_);
    const std::vector<Vertebra> found = readSlicePeaks(closenessTargets(scene).front());
    QCOMPARE(found.size(), 3U);
    for (int n = 0; n < 3; ++n)
      QCOMPARE_LT((found[n].pose.centroid - scene.bodies[n].pose.centroid).norm(), 1.1);
  }

  void aShoulderDoesNotOutshineTheVertebraInItsSlice() {
    Image<float> map(Grid{.size = {120, 40, 40}, .spacing = Vec3::Constant(2)}, 0);
    const auto draw = [&](const Vec3& centre, double height) {
      forEachVoxel(map.grid(), [&](int i, int j, int k) {
        map(i, j, k) +=
            static_cast<float>(height * closeness(map.grid().toWorld(Vec3(i, j, k)) - centre, 14, 18));
      });
    };
    for (const double z : {14, 38, 62}) draw({40, 40, z}, 0.7);
    draw({190, 40, 62}, 1);
    const std::vector<Vertebra> found = readSlicePeaks(map);
    QCOMPARE(found.size(), 3U);
    QCOMPARE_LT((found[2].pose.centroid - Vec3(40, 40, 62)).norm(), 0.5);
  }

  void rankCorrelationIsSpearmans() {
    // Squared rank differences sum to 4: 1 - 6 * 4 / (5 * 24).
    QCOMPARE(rankCorrelation({1, 2, 3, 4, 50}, {2, 1, 4, 3, 5}), 0.8);
  }
};

QTEST_APPLESS_MAIN(MethodsTest)
#include "methods_test.moc"
