#include <QTest>

#include "core/io/image_files.h"
#include "core/io/scan.h"
#include "core/simulation/phantom/phantom.h"
#include "core/simulation/random.h"
#include "core/spine/pose_from_mask.h"
#include "inference/evaluation/scoring.h"
#include "inference/pipeline/analysis.h"
#include "inference/pipeline/chain.h"
#include "inference/pipeline/second_opinion.h"
#include "tests/support/real_scans.h"

using namespace endplate;

namespace {

bool has(const Spine& spine, SpineFinding::Code code) {
  return std::ranges::count(spine.findings, code, &SpineFinding::code) > 0;
}

Vertebra bodyAt(const Vec3& centroid, double confidence) {
  return {.pose = {.centroid = centroid}, .confidence = confidence};
}

}  // namespace

/// Runs the model that ships.
class PipelineTest : public QObject {
  Q_OBJECT

  [[nodiscard]] Spine analyse(const Volume& scan) const {
    return segmentVertebrae(scan, findVertebrae(scan, *model_), *model_);
  }

  std::shared_ptr<const Model> model_;

 private Q_SLOTS:
  void initTestCase() { model_ = loadModel(); }

  void findsThePhantomHoweverItLies_data() {
    QTest::addColumn<double>("roll");
    QTest::addColumn<double>("flip");
    QTest::newRow("supine") << 0.0 << 0.0;
    QTest::newRow("prone") << 180.0 << 0.0;
    QTest::newRow("on the side, feet first") << 90.0 << 180.0;
  }

  void findsThePhantomHoweverItLies() {
    QFETCH(double, roll);
    QFETCH(double, flip);
    PhantomSpec spec{.first = Level::T12, .last = Level::L3};
    spec.orientation =
        rotationAbout(Vec3::UnitZ(), roll) * rotationAbout(Vec3::UnitY(), flip) * spec.orientation;
    const Phantom phantom = makePhantom(spec);
    const Grid grid = gridAround(phantom, 1.2);
    const Spine spine = analyse(renderCt(phantom, grid));
    QCOMPARE(has(spine, SpineFinding::Code::AnatomyContradictsTags), roll != 0);
    QCOMPARE(spine.vertebrae.size(), phantom.vertebrae.size());
    for (std::size_t n = 0; n < spine.vertebrae.size(); ++n) {
      const Pose& truth = phantom.vertebrae[n].pose;
      QCOMPARE_LT((spine.vertebrae[n].pose.centroid - truth.centroid).norm(), 1.5);
      QCOMPARE_LT(planeAnglesBetween(spine.vertebrae[n].pose.axes, truth.axes).maxCoeff(), 3.0);
      QCOMPARE(spine.vertebrae[n].levelSource, LevelSource::Guess);
    }
    for (const VertebraScore& score : scoreScan(spine, renderLabels(phantom, grid)).found)
      QCOMPARE_GT(score.dice, 0.9);
  }

  void theOtherMethodsFindThePhantomToo() {
    const Phantom phantom = makePhantom({.first = Level::L1, .last = Level::L3});
    const Volume scan = renderCt(phantom, gridAround(phantom, 1.2));
    for (const Method method : {Method::PlaneUNet, Method::DenseUNet}) {
      const auto model = loadModel({}, Device::Auto, method);
      const Spine spine = segmentVertebrae(scan, findVertebrae(scan, *model), *model);
      QCOMPARE(spine.vertebrae.size(), 3U);
      QCOMPARE_LT((spine.vertebrae[1].pose.centroid - phantom.vertebrae[1].pose.centroid).norm(), 1.5);
    }
  }

  void theSecondOpinionDisputesAWrongMaskOnly() {
    const Phantom phantom = makePhantom(
        {.first = Level::L1, .last = Level::L4, .orientation = rotationAbout(Vec3::UnitZ(), 180)});
    const Volume scan = renderCt(phantom, gridAround(phantom, 1.2));
    Spine spine = analyse(scan);
    Vertebra& wrong = spine.vertebrae.at(1);
    Mask withoutArch = wrong.mask->copy();
    forEachVoxel(withoutArch.grid(), [&](int i, int j, int k) {
      if (wrong.pose.posterior().dot(withoutArch.grid().toWorld(Vec3(i, j, k)) - wrong.pose.canalCentre) > 0)
        withoutArch(i, j, k) = kMaskOutside;
    });
    wrong.mask = std::make_shared<const Mask>(std::move(withoutArch));
    for (const Vertebra& vertebra : withSecondOpinion(scan, spine, *model_).vertebrae)
      QCOMPARE(vertebra.flags.contains(VertebraFlag::Disputed), vertebra.id == wrong.id);
  }

  void findsNothingWhereThereIsNoSpine() {
    Image<std::int16_t> ball(
        Grid::centredOn(Vec3::Zero(), Index3::Constant(80), Vec3::Constant(2), Mat3::Identity()));
    Random random(1);
    forEachVoxel(ball.grid(), [&](int i, int j, int k) {
      const Vec3 at = ball.grid().toWorld(Vec3(i, j, k));
      const bool rod = std::hypot(std::abs(at.x()) - 20, at.y() - 30) < 3;
      const float tissue = rod ? 3000.0F : 40.0F;
      const float clean = at.norm() > 75 ? -1000 : tissue;
      ball(i, j, k) = static_cast<std::int16_t>(clean + (20 * random.normal()));
    });
    const Spine spine = analyse({.image = std::move(ball)});
    QVERIFY(spine.vertebrae.empty());
    QVERIFY(has(spine, SpineFinding::Code::NoVertebrae));
  }

  void flagsAVertebraThatAGapRunsThrough() {
    const Phantom phantom = makePhantom({.first = Level::L1, .last = Level::L4});
    Volume scan = renderCt(phantom, gridAround(phantom, 1.2));
    auto& image = std::get<Image<std::int16_t>>(scan.image);
    const int slice = static_cast<int>(image.grid().toIndex(phantom.vertebrae[0].pose.centroid).z()) - 1;
    std::fill_n(&image(0, 0, slice), image.grid().offset(0, 0, 3), kNoData<std::int16_t>);
    scan.gaps = {{.first = slice, .count = 3}};
    const Spine spine = analyse(scan);
    QCOMPARE(spine.vertebrae.size(), 4U);
    QVERIFY(spine.vertebrae.front().flags.contains(VertebraFlag::Gap));
    QVERIFY(!spine.vertebrae.back().flags.contains(VertebraFlag::Gap));
  }

  void noMaskRunsOnIntoPadding() {
    const Phantom phantom = makePhantom({.first = Level::L1, .last = Level::L3});
    Volume scan = renderCt(phantom, gridAround(phantom, 1.2));
    auto& image = std::get<Image<std::int16_t>>(scan.image);
    const Vec3 centroid = phantom.vertebrae.back().pose.centroid;
    std::fill_n(image.data(),
                image.grid().offset(0, 0, static_cast<int>(image.grid().toIndex(centroid).z()) - 3), -2000);
    const Vertebra last = analyse(scan).vertebrae.at(2);
    QVERIFY(last.flags.contains(VertebraFlag::CutOff));
    QVERIFY(scoreAt(*last.mask, centroid - 8 * Vec3::UnitZ()) < kMaskSurface);
  }

  void keepsAGivenCentroid() {
    const Phantom phantom = makePhantom({.first = Level::L1, .last = Level::L3});
    const Volume scan = renderCt(phantom, gridAround(phantom, 1.2));
    const Pose& truth = phantom.vertebrae[1].pose;
    const Vec3 given = truth.centroid + Vec3(2, -3, 2);
    const Vertebra vertebra =
        segmentVertebra(scan, vertebraAt(scan, *model_, given), *model_, Keep::Centroid);
    QCOMPARE(vertebra.pose.centroid, given);
    QCOMPARE_LT(planeAnglesBetween(vertebra.pose.axes, truth.axes).maxCoeff(), 3.0);
    QVERIFY(scoreAt(*vertebra.mask, truth.centroid) > kMaskSurface);
  }

  void stopsWhenAsked() {
    std::stop_source source;
    source.request_stop();
    const Volume scan{.image = Image<float>({.size = Index3::Constant(8)}, 0)};
    QVERIFY_THROWS_EXCEPTION(Cancelled, findVertebrae(scan, *model_, {.stop = source.get_token()}));
  }

  void chainKeepsAWeakLinkAndDropsAStray() {
    const std::vector<Vertebra> chain =
        chainOf({bodyAt({0, 0, 0}, 0.9), bodyAt({0, 0, 66}, 0.9), bodyAt({0, 0, 33}, 0.2),
                 bodyAt({0, -120, 40}, 0.8), bodyAt({0, 0, -33}, 0.2)});
    QCOMPARE(chain.size(), 3U);
    QCOMPARE(chain[0].pose.centroid.z(), 66);
    QCOMPARE(chain[1].pose.centroid.z(), 33);
  }

  void scoresAreThoseWorkedOutByHand() {
    const Phantom phantom = makePhantom({.first = Level::L1, .last = Level::L3});
    LabelImage labels = renderLabels(phantom, gridAround(phantom, 1.5));
    Spine predicted = spineFromLabels(labels);
    Pose& pose = predicted.vertebrae[0].pose;
    pose.centroid += 3 * pose.left() + 4 * pose.superior();
    pose.axes = rotationAbout(pose.left(), 6) * pose.axes;
    predicted.vertebrae[2] = bodyAt({0, -90, 0}, 1);
    const ScanScore score = scoreScan(predicted, labels);
    QCOMPARE(score.missed, std::vector{Level::L3});
    QCOMPARE(score.falseOnes.size(), 1U);
    QCOMPARE(score.found[0].centreError, 5.0);
    QVERIFY(score.found[0].planeDistances.isApprox(Vec3(3, 0, 4)));
    QVERIFY(score.found[0].planeAngles.isApprox(Vec3(0, 6, 6)));
    QCOMPARE(score.found[1].dice, 1);
    QCOMPARE(score.found[1].hausdorff, 0);
  }

  void meetsItsFloorOnTheRealScans() {
    SKIP_WITHOUT_REAL_SCANS();
    std::vector<VertebraScore> found;
    std::size_t missed = 0;
    for (const auto& [name, file] : {std::pair("lidc-0001", "dicom"), std::pair("verse008", "ct.nii.gz"),
                                     std::pair("verse014", "ct.nii.gz")}) {
      const std::filesystem::path folder = test::realScans() / "validation" / name;
      const ScanScore score =
          scoreScan(analyse(loadScan(folder / file).volume), readLabelImage(folder / "vertebrae.nii.gz"));
      QCOMPARE(score.falseOnes.size(), 0U);
      missed += score.missed.size();
      found.insert(found.end(), score.found.begin(), score.found.end());
    }
    const auto count = static_cast<double>(found.size());
    double dice = 0;
    double angle = 0;
    for (const VertebraScore& score : found) {
      dice += score.dice / count;
      angle += score.planeAngles.mean() / count;
      QVERIFY(!score.levelKnown || score.level == score.foundLevel);
    }
    QCOMPARE_GE(count / (count + static_cast<double>(missed)), 0.95);
    QCOMPARE_GE(dice, 0.88);
    QCOMPARE_LE(angle, 4.5);
  }
};

QTEST_APPLESS_MAIN(PipelineTest)
#include "pipeline_test.moc"
