#include "core/simulation/phantom/phantom.h"

#include <QTest>

#include "core/spine/measures.h"
#include "core/volume/sampling.h"

namespace endplate {
namespace {

PhantomSpec straight(Level first, Level last) {
  return {.first = first, .last = last, .scoliosis = 0, .orientation = Mat3::Identity()};
}

std::string namesOf(const Phantom& phantom) {
  std::string names;
  for (const PhantomVertebra& vertebra : phantom.vertebrae) names += nameOf(vertebra.level) + ' ';
  return names;
}

/// The share of the bone that hangs together with its innermost voxel.
double connectedShare(const Mask& mask) {
  Mask rest = mask.copy();
  const Grid& grid = mask.grid();
  const auto isBone = [](int score) { return score > 0; };
  const auto whole = static_cast<double>(std::ranges::count_if(rest.voxels(), isBone));
  const std::array<std::size_t, 3> strides{1, grid.offset(0, 1, 0), grid.offset(0, 0, 1)};
  std::vector<std::size_t> open{
      static_cast<std::size_t>(std::ranges::max_element(rest.voxels()) - rest.voxels().begin())};
  while (!open.empty()) {
    const std::size_t voxel = open.back();
    open.pop_back();
    if (!isBone(std::exchange(rest.data()[voxel], 0))) continue;
    for (const std::size_t stride : strides) open.insert(open.end(), {voxel - stride, voxel + stride});
  }
  return 1 - (static_cast<double>(std::ranges::count_if(rest.voxels(), isBone)) / whole);
}

}  // namespace

/// The phantom, and the measures against its known values.
class PhantomTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void stretchesHoldTheirLevels() {
    QCOMPARE(namesOf(makePhantom()), "T11 T12 L1 L2 L3 L4 ");
    QCOMPARE(namesOf(makePhantom({.first = Level::T12, .last = Level::L1, .hasT13 = true})), "T12 T13 L1 ");
    QCOMPARE(namesOf(makePhantom({.first = Level::L5, .last = Level::L6})), "L5 ");
    QCOMPARE(namesOf(makePhantom({.first = Level::L5, .last = Level::L6, .hasL6 = true})), "L5 L6 ");
    QVERIFY_THROWS_EXCEPTION(std::invalid_argument, makePhantom({.first = Level::L2, .last = Level::T3}));
  }

  void ctLabelsAndMasksAgreeOnAMirroredGrid() {
    const Phantom phantom = makePhantom({.first = Level::L1, .last = Level::L2});
    const Mat3 mirrored = rotationAbout(Vec3(1, 1, 0), 25) * Vec3(-1, 1, 1).asDiagonal();
    const Grid grid = Grid::centredOn(Vec3(0, 15, 0), Index3(90, 80, 70), Vec3(1.2, 1.4, 1.6), mirrored);
    const Spine spine = trueSpine(phantom);
    const LabelImage labels = renderLabels(phantom, grid);
    const LabelImage merged = mergeMasks(spine, grid);
    int both = 0;
    int either = 0;
    forEachVoxel(grid, [&](int i, int j, int k) {
      if (merged(i, j, k) == 0 && !levelOfLabel(labels(i, j, k))) return;
      ++either;
      both += static_cast<int>(merged(i, j, k) == labels(i, j, k));
    });
    QCOMPARE_GT(both, 0.98 * either);

    const Volume ct = renderCt(phantom, grid);
    const Pose& pose = spine.vertebrae[0].pose;
    QCOMPARE_GT(valueAt(ct, pose.centroid), 120);
    QCOMPARE_LT(valueAt(ct, pose.canalCentre), 80);
    // The aorta lies on the left.
    QCOMPARE(sampleAt(labels, grid.toIndex(pose.centroid + pose.axes * Vec3(10, -30, 0))),
             labelOf(Tissue::Vessel));
  }

  void straightVertebraeAreSymmetric() {
    for (const Vertebra& vertebra : trueSpine(makePhantom(straight(Level::C1, Level::C3))).vertebrae) {
      const Mask& mask = *vertebra.mask;
      int worst = 0;
      forEachVoxel(mask.grid(), [&](int i, int j, int k) {
        const auto mirror = mask(mask.grid().size.x() - 1 - i, j, k);
        if ((mirror > 0) != (mask(i, j, k) > 0)) worst = std::max(worst, std::abs(mirror - mask(i, j, k)));
      });
      QCOMPARE_LT(worst, 20);
      QCOMPARE_LT(std::abs(vertebra.pose.centroid.x()), 1e-9);
    }
  }

  void randomVertebraeAreOnePieceWithAnOpenCanal() {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
      const Phantom phantom = makePhantom(randomPhantomSpec(seed));
      QCOMPARE(phantom.vertebrae.back().pose, makePhantom(randomPhantomSpec(seed)).vertebrae.back().pose);
      for (const Vertebra& vertebra : trueSpine(phantom).vertebrae) {
        QCOMPARE_GT(connectedShare(*vertebra.mask), 0.99);
        QCOMPARE_LT(scoreAt(*vertebra.mask, vertebra.pose.canalCentre), 0);
        QCOMPARE(scoreAt(*vertebra.mask, vertebra.pose.centroid) > 0, vertebra.level != Level::C1);
      }
    }
  }

  void heightsAndPedicleWidthsAreTheKnownOnes() {
    const Phantom phantom =
        makePhantom({.first = Level::C3, .last = Level::L5, .collapsed = {{Level::L1, 0.5}}});
    const Spine spine = trueSpine(phantom);
    for (std::size_t n = 0; n < spine.vertebrae.size(); ++n) {
      const PhantomVertebra& truth = phantom.vertebrae[n];
      const Vertebra& vertebra = spine.vertebrae[n];
      // Just inside its rims, a wedge is less of a wedge.
      const double tolerance = truth.level == Level::L1 ? 1 : 0.5;
      const BodyHeights heights = bodyHeightsOf(vertebra).value();
      QCOMPARE_LT(std::abs(heights.anterior - truth.anteriorHeight), tolerance);
      QCOMPARE_LT(std::abs(heights.middle - truth.middleHeight), 0.2);
      QCOMPARE_LT(std::abs(heights.posterior - truth.posteriorHeight), tolerance);
      for (const Side side : {Side::Left, Side::Right}) {
        const Pedicle pedicle = pedicleOf(vertebra, side).value();
        QCOMPARE_LT(std::abs(pedicle.width() - truth.pedicleWidth), 0.1);
        QCOMPARE_GT(signOf(side) * vertebra.pose.left().dot(pedicle.centre() - vertebra.pose.centroid), 8);
      }
    }
  }

  void measuresHoldOnABinaryMaskOfMillimetreVoxels() {
    const Phantom phantom = makePhantom({.first = Level::L3, .last = Level::L3});
    const PhantomVertebra& truth = phantom.vertebrae[0];
    const LabelImage labels = renderLabels(phantom, gridAround(phantom, 1));
    const Vertebra vertebra{.pose = truth.pose,
                            .level = truth.level,
                            .mask = std::make_shared<Mask>(maskOfLabel(labels, labelOf(truth.level)))};
    QCOMPARE_LT(std::abs(bodyHeightsOf(vertebra).value().middle - truth.middleHeight), 1);
    QCOMPARE_LT(std::abs(pedicleOf(vertebra, Side::Left).value().width() - truth.pedicleWidth), 1);
  }

  void whatIsNotThereIsNotMeasured() {
    const Spine spine = trueSpine(makePhantom(straight(Level::C1, Level::C2)));
    QVERIFY(!pedicleOf(spine.vertebrae[0], Side::Left));
    QVERIFY(!bodyHeightsOf(spine.vertebrae[1]));
    QVERIFY(!bodyHeightsOf(Vertebra()));
    QVERIFY(!pedicleOf(Vertebra(), Side::Right));
  }

  void curveAnglesAreTheKnownOnesInAnyPosition() {
    const auto between = [](PhantomSpec spec) {
      spec.orientation = rotationAbout(Vec3(1, -2, 0.5), 130);
      const Phantom phantom = makePhantom(spec);
      return curveAnglesBetween(phantom.vertebrae.front().pose, phantom.vertebrae.back().pose);
    };
    QCOMPARE_LT(std::abs(between(straight(Level::T1, Level::T12)).kyphosis - PhantomSpec().kyphosis), 0.01);
    QCOMPARE_LT(std::abs(between(straight(Level::L1, Level::L5)).kyphosis + PhantomSpec().lordosis), 0.01);
    QCOMPARE_LT(std::abs(between(straight(Level::L1, Level::L5)).cobb), 0.01);
    for (const double cobb : {30, -20}) {
      QCOMPARE_LT(
          std::abs(
              between({.first = Level::T5, .last = Level::T11, .scoliosis = cobb, .apex = Level::T8}).cobb -
              cobb),
          1);
    }
  }
};

}  // namespace endplate

QTEST_APPLESS_MAIN(endplate::PhantomTest)
#include "phantom_test.moc"
