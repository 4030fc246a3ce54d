#include <QTest>

#include "core/io/image_files.h"
#include "core/simulation/cone_beam/screw_trial.h"
#include "core/simulation/phantom/phantom.h"
#include "core/spine/measures.h"
#include "core/spine/pose_from_mask.h"
#include "core/spine/screw_finder.h"
#include "tests/support/real_scans.h"

namespace endplate {
namespace {

/// Along the middle of a pedicle of the phantom's L3, which is 10 mm wide and 14.5 mm high.
Screw centredScrew(const Vertebra& vertebra, Side side) {
  const Vec3 centre = pedicleOf(vertebra, side).value().centre();
  const Vec3 back = vertebra.pose.axes * Vec3(signOf(side) * std::sin(radians(15)), std::cos(radians(15)), 0);
  return {.tip = centre - back * 28, .head = centre + back * 16, .diameter = 6, .side = side};
}

Screw moved(Screw screw, const Vec3& shift) {
  screw.tip += shift;
  screw.head += shift;
  return screw;
}

}  // namespace

class ScrewTest : public QObject {
  Q_OBJECT

  Volume ct_;
  Spine spine_;

  [[nodiscard]] const Vertebra& l3() const { return spine_.vertebrae[4]; }

 private Q_SLOTS:
  void initTestCase() {
    const Phantom phantom = makePhantom();
    ct_ = renderCt(phantom, gridAround(phantom));
    spine_ = trueSpine(phantom);
  }

  void gradesChangeAtEvenMillimetres() {
    std::string grades;
    for (const double depth : {0.0, 0.1, 1.99, 2.0, 3.99, 4.0, 5.99, 6.0, 30.0})
      grades += nameOf(gradeOf(depth));
    QCOMPARE(grades, "ABBCCDDEE");
  }

  void breachesHaveTheirKnownDepthAndDirection() {
    for (const Side side : {Side::Left, Side::Right}) {
      const Screw centred = centredScrew(l3(), side);
      QCOMPARE(breachOf(centred, l3()).depth, 0.0);
      const Vec3 lateral = signOf(side) * l3().pose.superior().cross(centred.axis());
      // The screw has 2 mm to spare on either side, and 4.25 mm below.
      const Breach medial = breachOf(moved(centred, lateral * -5), l3());
      QCOMPARE(medial.direction, BreachDirection::Medial);
      QCOMPARE_LT(std::abs(medial.depth - 3), 0.3);
      const Breach low = breachOf(moved(centred, l3().pose.superior() * -7), l3());
      QCOMPARE(low.direction, BreachDirection::Inferior);
      QCOMPARE_LT(std::abs(low.depth - 2.75), 0.3);
      QCOMPARE(breachOf(moved(centred, lateral * 4), l3()).direction, BreachDirection::Lateral);
    }
    const Pose& pose = l3().pose;
    const double front = VertebraFrame(l3()).lengthInBone(Vec3::Zero(), -Vec3::UnitY());
    const Breach through =
        breachOf({.tip = pose.centroid - pose.posterior() * (front + 5), .head = pose.centroid}, l3());
    QCOMPARE(through.direction, BreachDirection::Anterior);
    QCOMPARE_LT(std::abs(through.depth - 5), 0.3);
  }

  void aScrewPlacedByHandGetsItsVertebraSideAndGrade() {
    Screw placed = centredScrew(l3(), Side::Right);
    placed.side = Side::Left;
    const Screw screw = assessScrew(placed, ct_, spine_);
    QCOMPARE(screw.vertebraId, l3().id);
    QCOMPARE(screw.side, Side::Right);
    QCOMPARE(screw.grade, ScrewGrade::A);

    const Screw astray = assessScrew(moved(placed, l3().pose.superior() * -90), ct_, spine_);
    QCOMPARE(astray.vertebraId, 0);
    QVERIFY(!astray.grade && !astray.breach);
    QVERIFY(!assessScrew(placed, ct_, {}).grade);
  }

  void aHiddenWallGetsNoAllClear() {
    const Screw screw = centredScrew(l3(), Side::Left);
    auto streaked = std::get<Image<std::int16_t>>(ct_.image).copy();
    forEachVoxel(streaked.grid(), [&](int i, int j, int k) {
      if ((streaked.grid().toWorld(Vec3(i, j, k)) - screw.tip).cross(screw.axis()).norm() < 7)
        streaked(i, j, k) = -700;
    });
    const Volume volume{.image = std::move(streaked)};
    QVERIFY(!assessScrew(screw, volume, spine_).grade);
    QCOMPARE(assessScrew(moved(screw, l3().pose.left() * -5), volume, spine_).grade, ScrewGrade::C);

    const Phantom phantom = makePhantom();
    QVERIFY(!assessScrew(screw, renderCt(phantom, gridAround(phantom, 3)), spine_).grade);
  }

  void anUnsureMaskGetsNoAllClear() {
    Spine spine = spine_;
    Mask unsure = l3().mask->copy();
    for (std::int8_t& score : unsure.voxels()) score = std::min<std::int8_t>(score, 30);
    spine.vertebrae[4].mask = std::make_shared<const Mask>(std::move(unsure));
    const Screw screw = assessScrew(centredScrew(l3(), Side::Left), ct_, spine);
    QCOMPARE(screw.breach.value().depth, 0.0);
    QVERIFY(!screw.grade);
  }

  void unsureBoneHidesNoBreach() {
    // The mask bulges by 4 mm on the medial side, with a low score.
    const Vec3 medial = -l3().pose.superior().cross(centredScrew(l3(), Side::Left).axis());
    Mask bulging = l3().mask->copy();
    forEachVoxel(IndexBox{.first = Index3::Ones(), .end = bulging.grid().size.array() - 1},
                 [&](int i, int j, int k) {
                   if (scoreAt(*l3().mask, bulging.grid().toWorld(Vec3(i, j, k)) - medial * 4) > 0)
                     bulging(i, j, k) = std::max<std::int8_t>(bulging(i, j, k), 15);
                 });
    Spine spine = spine_;
    spine.vertebrae[4].mask = std::make_shared<const Mask>(std::move(bulging));
    const auto gradeAt = [&](double shift) {
      const Screw screw = moved(centredScrew(l3(), Side::Left), medial * shift);
      return std::pair(breachOf(screw, spine.vertebrae[4]).depth, assessScrew(screw, ct_, spine).grade);
    };
    QCOMPARE(gradeAt(0), std::pair(0.0, std::optional(ScrewGrade::A)));
    QCOMPARE(gradeAt(3), std::pair(0.0, std::optional<ScrewGrade>()));
    QCOMPARE(gradeAt(5), std::pair(0.0, std::optional(ScrewGrade::C)));
  }

  void boneIsNoScrew() {
    QVERIFY(findScrews(ct_, spine_).empty());
    QVERIFY(findScrews(ct_, {}).empty());
  }

  void screwsAreFoundAmongRodsCageAndPlateInAProneScanOfAnotherGreyScale() {
    const Pose& middle = spine_.vertebrae[3].pose;
    const ConeBeamSpec spec{.cube = {.origin = middle.canalCentre, .axes = rotationAbout(Vec3::UnitZ(), 180)},
                            .implants = {.levels = 3, .misplaced = 0.6, .cage = true, .plate = true},
                            .reconstruction = {.gain = 0.45, .offset = 900}};
    ConeBeamScan scan = simulateConeBeam(ct_, spine_, spec);
    const std::vector<Screw> found = findScrews(scan.volume, scan.spine);
    QCOMPARE(found.size(), 6U);
    QVERIFY(std::ranges::any_of(found, [](const Screw& screw) { return screw.grade > ScrewGrade::B; }));
    ScrewTrial trial;
    trial.add(scan.implants.screws, found);
    Eigen::ArrayXd axisErrors(6);
    for (std::size_t n = 0; n < found.size(); ++n) {
      const ScrewOutcome& outcome = trial.outcomes.at(n);
      QCOMPARE(outcome.found, found[n]);
      QCOMPARE(found[n].vertebraId, outcome.truth.vertebraId);
      QCOMPARE(found[n].side, outcome.truth.side);
      axisErrors[static_cast<int>(n)] = outcome.axisError();
      QCOMPARE_LT(outcome.tipError(), 1);
      QCOMPARE_LT(outcome.breachError(), 1);
    }

    // Streaks skew a few screws by more than 1.5 degrees, and one of these; docs/screws.md has the share.
    QCOMPARE_LE((axisErrors > 1.5).count(), 1);
    QCOMPARE_LT(axisErrors.mean(), 1);

    // As in the sacrum, or in a vertebra that was missed.
    std::erase_if(scan.spine.vertebrae,
                  [&](const Vertebra& vertebra) { return vertebra.id >= found.back().vertebraId; });
    const std::vector<Screw> beyond = findScrews(scan.volume, scan.spine);
    QCOMPARE(beyond.size(), 6U);
    QCOMPARE(beyond.back().vertebraId, 0);
    QVERIFY(!beyond.back().grade);
  }

  void realCortexIsNoScrew() {
    SKIP_WITHOUT_REAL_SCANS();
    const std::filesystem::path folder = test::realScans() / "train/labelled/verse005";
    QVERIFY(findScrews(loadScan(folder / "ct.nii.gz").volume,
                       spineFromLabels(readLabelImage(folder / "vertebrae.nii.gz")))
                .empty());
  }
};

}  // namespace endplate

QTEST_APPLESS_MAIN(endplate::ScrewTest)
#include "screw_test.moc"
