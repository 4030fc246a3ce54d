#include "core/simulation/cone_beam/cone_beam.h"

#include <QTest>

#include "core/simulation/cone_beam/spectrum.h"
#include "core/simulation/phantom/phantom.h"
#include "core/volume/sampling.h"

namespace endplate {
namespace {

Vec3 ballCentre() { return {22, -14, 18}; }

/// A long cylinder of water along z with a ball of 600 HU off its axis, in air.
Volume waterCylinder(double radius) {
  Image<float> ct(Grid::centredOn(Vec3::Zero(), Index3(160, 160, 150), Vec3::Constant(2), Mat3::Identity()));
  forEachVoxel(ct.grid(), [&](int i, int j, int k) {
    const Vec3 point = ct.grid().toWorld(Vec3(i, j, k));
    ct(i, j, k) = -1000 + (1000 * coverage(static_cast<float>(point.head<2>().norm() - radius), 2)) +
                  (600 * coverage(static_cast<float>((point - ballCentre()).norm() - 12), 2));
  });
  return {.image = std::move(ct)};
}

ConeBeamSpec flawless() { return {.voxels = 64, .exposure = {.photons = 1e12, .scatter = 0}}; }

Eigen::ArrayXf patchAt(const Volume& volume, const Vec3& centre) {
  const Image<float> patch =
      resample(volume, Grid::centredOn(centre, Index3::Constant(5), Vec3::Constant(2.5), Mat3::Identity()));
  return Eigen::Map<const Eigen::ArrayXf>(patch.data(), 125);
}

float deviationOf(const Eigen::ArrayXf& values) {
  return std::sqrt((values - values.mean()).square().mean());
}

}  // namespace

class ConeBeamTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void waterIsZeroWhereverTheArcStarts() {
    const Volume ct = waterCylinder(65);
    for (ConeBeamSpec spec = flawless(); spec.seed <= 3; ++spec.seed) {
      const Volume scan = simulateConeBeam(ct, {}, spec).volume;
      for (const Vec3& place :
           {Vec3(0, 0, -20), Vec3(50, 0, -5), Vec3(-50, 0, 0), Vec3(0, 50, 60), Vec3(0, -50, -70)}) {
        QCOMPARE_LT(std::abs(patchAt(scan, place).mean()), 8);
      }
      QCOMPARE_LT(valueAt(scan, Vec3(0, 74, 0)), -970);
    }
  }

  void aBallKeepsItsPlaceInATurnedCube() {
    ConeBeamSpec spec = flawless();
    spec.cube = {.origin = Vec3(4, -3, 9), .axes = rotationAbout(Vec3(0.1, 0, 1), 70)};
    const Volume scan = simulateConeBeam(waterCylinder(65), {}, spec).volume;
    Vec3 moment = Vec3::Zero();
    double mass = 0;
    forEachVoxel(scan.grid(), [&](int i, int j, int k) {
      const Vec3 point = scan.grid().toWorld(Vec3(i, j, k));
      const double weight = std::max(valueAt(scan, point) - 150.0, 0.0);
      moment += weight * point;
      mass += weight;
    });
    QCOMPARE_LT((spec.cube.toWorld(moment / mass) - ballCentre()).norm(), 0.15);

    // Behind the water the beam is softer than a CT's 70 keV, so the ball's bone looks denser.
    const Densities ball = densitiesOf(600);
    double inBall = 0;
    double inWater = 0;
    for (const EnergyBand& band : kSpectrum) {
      const double attenuation = (ball.water * band.water) + (ball.bone * band.bone);
      const double signal = band.share * std::exp((-96.0 * band.water) - (24 * attenuation));
      inBall += signal * attenuation;
      inWater += signal * band.water;
    }
    QCOMPARE_LT(std::abs(valueAt(scan, moment / mass) - (1000 * ((inBall / inWater) - 1))), 30);
  }

  void noiseFallsWithTheRootOfTheDose() {
    const Volume ct = waterCylinder(65);
    const auto noiseAt = [&](double photons) {
      ConeBeamSpec spec = flawless();
      spec.exposure.photons = photons;
      return deviationOf(patchAt(simulateConeBeam(ct, {}, spec).volume, Vec3(1.25, 1.25, -21.25)));
    };
    QCOMPARE_LT(std::abs((noiseAt(2e4) / noiseAt(8e4)) - 2), 0.15);
  }

  void scatterAndTruncationCupTheImage() {
    const auto cupping = [](const Volume& ct, const ConeBeamSpec& spec, double radius) {
      const Volume scan = simulateConeBeam(ct, {}, spec).volume;
      return patchAt(scan, Vec3(0, radius, -20)).mean() - patchAt(scan, Vec3(0, 0, -20)).mean();
    };
    ConeBeamSpec scattered = flawless();
    scattered.exposure.scatter = 0.3;
    QCOMPARE_GT(cupping(waterCylinder(65), scattered, 52), 15);

    const Volume wide = waterCylinder(140);
    ConeBeamSpec truncated = flawless();
    truncated.reconstruction.extrapolation = 0.1;
    const float rim = cupping(wide, truncated, 70);
    QCOMPARE_GT(rim, 200);
    QCOMPARE_LT(std::abs(cupping(wide, flawless(), 70)), rim / 3);
  }

  void chordsThroughMetalAreExact() {
    const MetalPiece tube = MetalPiece::cylinder(Vec3(-10, 0, 0), Vec3(10, 0, 0), 5, 4);
    QCOMPARE(tube.chord(Vec3(0, -50, 0), Vec3::UnitY()), 2.0);
    QCOMPARE(tube.chord(Vec3(0, -50, 4), Vec3::UnitY()), 6.0);
    QCOMPARE(tube.chord(Vec3(-50, 0, 4.5), Vec3::UnitX()), 20.0);
    QCOMPARE(tube.chord(Vec3(11, -50, 0), Vec3::UnitY()), 0.0);
    const MetalPiece box{.halfSize = Vec3(3, 4, 9)};
    QCOMPARE(box.chord(Vec3(-6, -8, 0), Vec3(0.6, 0.8, 0)), 10.0);
  }

  void truthFollowsTheScanAndMetalStreaks() {
    const Phantom phantom = makePhantom();
    const Volume ct = renderCt(phantom, gridAround(phantom, 2));
    const Spine spine = trueSpine(phantom);
    const Pose& middle = spine.vertebrae[3].pose;
    ConeBeamSpec spec = flawless();
    spec.voxels = 80;
    spec.cube = {.origin = middle.canalCentre, .axes = middle.axes * rotationAbout(Vec3::UnitZ(), 180)};
    const ConeBeamScan plain = simulateConeBeam(ct, spine, spec);
    spec.implants = {.levels = 1, .misplaced = 0};
    const ConeBeamScan fixed = simulateConeBeam(ct, spine, spec);

    const Vertebra& vertebra = *std::ranges::find(fixed.spine.vertebrae, Level::L2, &Vertebra::level);
    QCOMPARE_LT(degreesBetween(vertebra.pose.left(), -Vec3::UnitX()), 1e-3);
    QCOMPARE(vertebra.flags, std::set{VertebraFlag::Metal});
    QCOMPARE(fixed.spine.vertebrae.front().flags, std::set{VertebraFlag::CutOff});
    QCOMPARE_GT(scoreAt(*vertebra.mask, vertebra.pose.centroid), 0);
    QCOMPARE(fixed.implants.screws.size(), 2U);
    for (const Screw& screw : fixed.implants.screws) {
      QCOMPARE(screw.grade, ScrewGrade::A);
      QCOMPARE_GT(valueAt(fixed.volume, (screw.tip + screw.head) / 2), 2000);
      const Vec3 beyondTip = screw.tip + screw.axis() * 6;
      QCOMPARE_LT(valueAt(fixed.volume, beyondTip), valueAt(plain.volume, beyondTip) - 100);
    }
  }

  void greyValuesFollowGainAndOffset() {
    ConeBeamSpec spec = flawless();
    spec.reconstruction = {.gain = 0.5, .offset = 700, .ceilingHu = 400};
    const Volume scan = simulateConeBeam(waterCylinder(65), {}, spec).volume;
    QCOMPARE(valueAt(scan, ballCentre()), 900.0F);
    QCOMPARE(valueAt(scan, Vec3(75, 75, 0)), 200.0F);
  }

  void tooManyVoxelsAreRefused() {
    QVERIFY_THROWS_EXCEPTION(std::invalid_argument, simulateConeBeam({}, {}, {.voxels = 513}));
  }
};

}  // namespace endplate

QTEST_APPLESS_MAIN(endplate::ConeBeamTest)
#include "cone_beam_test.moc"
