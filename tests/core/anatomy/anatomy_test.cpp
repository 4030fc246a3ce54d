#include <QTest>

#include "core/simulation/phantom/phantom.h"
#include "core/spine/islands.h"
#include "core/spine/level_counting.h"
#include "core/spine/overlaps.h"
#include "core/spine/pose_from_mask.h"

using namespace endplate;

namespace {

/// A straight stack of bodies that look as the words say. "S" is the sacrum, and "-" a body left out.
std::vector<Vertebra> stackOf(const QString& looks) {
  std::vector<Vertebra> chain;
  double height = 0;
  for (const QString& look : looks.split(' ')) {
    height -= usualDistance({}, {});
    if (look == "-") continue;
    Vertebra body{.pose = {.centroid = Vec3(0, 0, height)}};
    body.evidence.fill(0.002F);
    body.evidence[look == "S" ? kSacralLook : lookOf(*levelOfName(look.toStdString()))] = 0.952F;
    chain.push_back(body);
  }
  return chain;
}

QString namesOf(const Spine& spine) {
  QStringList names;
  for (const Vertebra& vertebra : spine.vertebrae) {
    names << QString::fromStdString(nameOf(vertebra.level)) +
                 (vertebra.levelSource == LevelSource::Guess ? "?" : "");
  }
  return names.join(' ');
}

Mask ball(const Vec3& centre, double radius) {
  Mask mask(Grid::centredOn(centre, Index3::Constant(40), Vec3::Ones(), Mat3::Identity()));
  forEachVoxel(mask.grid(), [&](int i, int j, int k) {
    const double depth = radius - (mask.grid().toWorld(Vec3(i, j, k)) - centre).norm();
    mask(i, j, k) = static_cast<std::int8_t>(std::clamp(10 * depth, -127.0, 127.0));
  });
  return mask;
}

}  // namespace

class AnatomyTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void posesFromLabelsMatchThePhantom_data() {
    QTest::addColumn<Level>("first");
    QTest::addColumn<Level>("last");
    QTest::addColumn<double>("roll");
    QTest::newRow("neck") << Level::C3 << Level::C6 << 10.0;
    QTest::newRow("chest, on the side") << Level::T5 << Level::T8 << 90.0;
    QTest::newRow("lower back, prone") << Level::L2 << Level::L5 << 170.0;
  }

  void posesFromLabelsMatchThePhantom() {
    QFETCH(Level, first);
    QFETCH(Level, last);
    QFETCH(double, roll);
    const Phantom phantom =
        makePhantom({.first = first, .last = last, .orientation = rotationAbout(Vec3(0.2, 0.1, 1), roll)});
    const Spine spine = spineFromLabels(renderLabels(phantom, gridAround(phantom, 1)));
    QCOMPARE(spine.vertebrae.size(), phantom.vertebrae.size());
    for (std::size_t n = 0; n < spine.vertebrae.size(); ++n) {
      const Pose& measured = spine.vertebrae[n].pose;
      const Pose& truth = phantom.vertebrae[n].pose;
      QCOMPARE_LT((measured.centroid - truth.centroid).norm(), 1.0);
      QCOMPARE_LT((measured.canalCentre - truth.canalCentre).norm(), 2.5);
      QCOMPARE_LT(degreesBetween(measured.left(), truth.left()), 1.0);
      QCOMPARE_LT(degreesBetween(measured.superior(), truth.superior()), 2.0);
    }
  }

  void aCutBodyGetsItsPlanesFromWhatIsSeen_data() {
    QTest::addColumn<Vec3>("towardsCut");
    QTest::addColumn<double>("distance");
    QTest::newRow("upper endplate, aslant") << Vec3(0.25, 0.3, 1) << 7.0;
    QTest::newRow("lower endplate") << Vec3(0, 0, -1) << 6.0;
    QTest::newRow("front wall") << Vec3(0.2, -1, 0) << 10.0;
    QTest::newRow("one side") << Vec3(1, 0.2, 0) << 15.0;
  }

  void aCutBodyGetsItsPlanesFromWhatIsSeen() {
    QFETCH(Vec3, towardsCut);
    QFETCH(double, distance);
    const Phantom phantom = makePhantom({.first = Level::L2, .last = Level::L2});
    const Pose& truth = phantom.vertebrae[0].pose;
    const IsSeen isSeen = [&](const Vec3& point) {
      return (truth.axes * towardsCut.normalized()).dot(point - truth.centroid) < distance;
    };
    Mask mask = maskOfLabel(renderLabels(phantom, gridAround(phantom, 1)), labelOf(Level::L2));
    forEachVoxel(mask.grid(), [&](int i, int j, int k) {
      if (!isSeen(mask.grid().toWorld(Vec3(i, j, k)))) mask(i, j, k) = kMaskOutside;
    });
    Pose start = truth;
    start.centroid += Vec3(2, -2, 2);
    start.axes *= rotationAbout(Vec3(1, 0.4, 0.4), 10);
    const Pose fitted = poseFromMask(mask, Level::L2, start, isSeen).value_or(start);
    QCOMPARE_LT((fitted.centroid - truth.centroid).norm(), 1.5);
    QCOMPARE_LT(degreesBetween(fitted.left(), truth.left()), 1.0);
    QCOMPARE_LT(degreesBetween(fitted.superior(), truth.superior()), 3.0);
  }

  void levelsAreKnownOnlyWhenCounted_data() {
    QTest::addColumn<QString>("looks");
    QTest::addColumn<QString>("levels");
    QTest::newRow("from the sacrum") << "L2 L2 L4 L5 S" << "L2 L3 L4 L5";
    QTest::newRow("from C2") << "C1 C2 C3 C5 C5" << "C1 C2 C3 C4 C5";
    QTest::newRow("no landmark") << "T11 T12 L1 L2" << "T11? T12? L1? L2?";
    QTest::newRow("L5 without its sacrum") << "L3 L4 L5" << "L3? L4? L5?";
    QTest::newRow("a gap") << "L1 L2 - L4 L5 S" << "L1? L2? L4 L5";
    QTest::newRow("ribs agree") << "T11 T12 L1 L2 L3 L4 L5 S" << "T11 T12 L1 L2 L3 L4 L5";
    QTest::newRow("six without ribs") << "T11 T12 L1 L1 L2 L3 L4 L5 S" << "T11? T12? L1? L2? L3? L4? L5? L6?";
    QTest::newRow("sacrum alone") << "S S" << "";
  }

  void levelsAreKnownOnlyWhenCounted() {
    QFETCH(QString, looks);
    QFETCH(QString, levels);
    const Spine spine = countLevels(stackOf(looks));
    QCOMPARE(namesOf(spine), levels);
    QCOMPARE(spine.findings.size(), looks.contains('-') || levels.isEmpty() ? 1U : 0U);
  }

  void guessesAreExportedWithoutALevel() {
    QCOMPARE(exportLabels(countLevels(stackOf("L1 L2 - L4 L5 S"))), std::vector({101, 102, 23, 24}));
  }

  void overlapsGoToTheHigherScore() {
    Spine spine{.vertebrae = {{.mask = std::make_shared<Mask>(ball(Vec3(0, 0, 0), 10))},
                              {.mask = std::make_shared<Mask>(ball(Vec3(0, 0, 14), 10))}}};
    settleOverlaps(spine);
    for (const double z : {5.0, 6.5, 7.5, 9.0}) {
      QCOMPARE(scoreAt(*spine.vertebrae[0].mask, Vec3(0, 0, z)) > kMaskSurface, z < 7);
      QCOMPARE(scoreAt(*spine.vertebrae[1].mask, Vec3(0, 0, z)) > kMaskSurface, z > 7);
    }
  }

  void mergedMasksKeepTheirPlaceOnALeftHandedGrid() {
    const Vec3 centre(12, -5, 3);
    const Grid grid = Grid::centredOn(Vec3::Zero(), Index3(110, 110, 40), Vec3(0.5, 0.5, 1.5),
                                      rotationAbout(Vec3(1, 1, 0), 25) * Vec3(1, -1, 1).asDiagonal());
    const LabelImage labels =
        mergeMasks({.vertebrae = {{.mask = std::make_shared<Mask>(ball(centre, 8))}}}, grid);
    int wrong = 0;
    forEachVoxel(grid, [&](int i, int j, int k) {
      const double depth = 8 - (grid.toWorld(Vec3(i, j, k)) - centre).norm();
      if (std::abs(depth) > 0.25 && labels(i, j, k) != (depth > 0 ? kFirstGuessLabel : 0)) ++wrong;
    });
    QCOMPARE(wrong, 0);
  }

  void islandsGoAndHolesClose() {
    Mask mask = ball(Vec3::Zero(), 10);
    mask(3, 3, 3) = kMaskInside;
    mask(20, 20, 20) = kMaskOutside;
    removeIslands(mask);
    QVERIFY(mask(3, 3, 3) < 0);
    QVERIFY(mask(20, 20, 20) > 0);
    QVERIFY(mask(25, 20, 20) > 0);
  }
};

QTEST_APPLESS_MAIN(AnatomyTest)
#include "anatomy_test.moc"
