#include <QAction>
#include <QCheckBox>
#include <QDir>
#include <QLineEdit>
#include <QRegularExpression>

#include "tests/ui/window_rig.h"

namespace endplate::test {
namespace {

const Pose& truePose(int row) { return KnownScan::get().truth.vertebrae.at(row).pose; }

bool holds(const Vertebra& vertebra, const Vec3& point) {
  return vertebra.mask && scoreAt(*vertebra.mask, point) > kMaskSurface;
}

std::vector<double> numbersIn(const QString& text) {
  static const QRegularExpression kNumber(R"(\d+\.\d)");
  std::vector<double> numbers;
  for (const QRegularExpressionMatch& match : kNumber.globalMatch(text))
    numbers.push_back(match.captured().toDouble());
  return numbers;
}

}  // namespace

class ReviewWindowTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void initTestCase() { isolateApplication(); }
  void init() { QDir(isolateApplication().filePath("data")).removeRecursively(); }

  void aDragIsOneStepAndSegmentsOnlyThatVertebra() {
    WindowRig rig;
    QVERIFY(rig.open());
    rig.clickRow(1);
    rig.key(Qt::Key_M);
    for (const Plane plane : kPlanes) {
      const Review before = rig.review();
      const Vec2 from = rig.pixelOf(plane, truePose(1).centroid);
      const Vec3 target = rig.view(plane).frame().toWorld(from + Vec2(12, -8));
      rig.answers.singles = 0;
      rig.drag(plane, from, from + Vec2(12, -8));
      QVERIFY(rig.waitUntilIdle());
      QCOMPARE_LT((rig.vertebra(1).pose.centroid - target).norm(), 1e-6);
      QVERIFY(rig.showsPlanes(truePose(1).axes, target));
      QCOMPARE(rig.answers.singles.load(), 1);
      for (int row = 0; row < 4; ++row)
        QCOMPARE(rig.vertebra(row).mask == before.spine.vertebrae[row].mask, row != 1);

      const auto newMask = rig.vertebra(1).mask;
      rig.key(Qt::Key_Z, Qt::ControlModifier);
      QVERIFY(rig.vertebra(1).pose == truePose(1));
      QCOMPARE(rig.vertebra(1).mask, before.spine.vertebrae[1].mask);
      rig.key(Qt::Key_Y, Qt::ControlModifier);
      QCOMPARE(rig.vertebra(1).mask, newMask);
      rig.clickButton("undoButton");
    }
    QCOMPARE(rig.review().edits.size(), 12U);
  }

  void nudgeTiltAndReset() {
    WindowRig rig;
    QVERIFY(rig.open());
    rig.clickRow(2);
    rig.click(Plane::Coronal, truePose(2).centroid);
    rig.key(Qt::Key_Right, Qt::ShiftModifier);
    rig.key(Qt::Key_Up, Qt::ShiftModifier);
    QVERIFY(rig.waitUntilIdle());
    const Vec3 nudged = truePose(2).centroid + (truePose(2).left() + truePose(2).superior()) / 2;
    QCOMPARE_LT((rig.vertebra(2).pose.centroid - nudged).norm(), 1e-6);

    rig.clickButton("correctButton");
    const Handles handles = Handles::of(rig.vertebra(2).pose, rig.view(Plane::Sagittal).frame());
    const Vec2 handle = handles.tilts.front().pixel;
    rig.drag(Plane::Sagittal, handle,
             handles.centroid + Eigen::Rotation2Dd(radians(10)) * (handle - handles.centroid));
    QVERIFY(rig.waitUntilIdle());
    // Clockwise on screen, with the front on the left, tips the top backwards.
    const Pose tilted = rig.vertebra(2).pose;
    QCOMPARE_LT(std::abs(tilted.superior().dot(truePose(2).posterior()) - std::sin(radians(10))), 1e-6);
    QVERIFY(rig.showsPlanes(tilted.axes, nudged));

    rig.clickButton("resetButton");
    QVERIFY(rig.showsPlanes(truePose(2).axes, truePose(2).centroid));
    QCOMPARE(rig.vertebra(2).mask, rig.review().predicted.vertebrae[2].mask);
  }

  void aMaskThatComesLateDoesNotReplaceBrushStrokes() {
    WindowRig rig;
    QVERIFY(rig.open());
    rig.clickRow(1);
    rig.answers.gated = true;
    rig.key(Qt::Key_Left, Qt::ShiftModifier);
    QTRY_COMPARE(rig.answers.singles.load(), 1);
    const Vec3 inside = truePose(1).centroid;
    const Vec3 outside = inside + truePose(1).left() * 35;
    rig.key(Qt::Key_B);
    rig.drag(Plane::Axial, rig.pixelOf(Plane::Axial, inside), rig.pixelOf(Plane::Axial, outside));
    rig.key(Qt::Key_E);
    rig.click(Plane::Axial, inside);
    rig.answers.gate.release();
    rig.key(Qt::Key_Left, Qt::ShiftModifier);
    QTest::qWait(100);
    QVERIFY(holds(rig.vertebra(1), outside) && !holds(rig.vertebra(1), inside));
    for (int n = 0; n < 2; ++n) rig.key(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(holds(rig.vertebra(1), outside) && holds(rig.vertebra(1), inside));
    rig.key(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(!holds(rig.vertebra(1), outside));
  }

  void deleteAddRenumberAndReview() {
    Spine truth = KnownScan::get().truth;
    truth.vertebrae[3].flags = {VertebraFlag::Doubtful};
    WindowRig rig(truth);
    QVERIFY(rig.open());
    QVERIFY(rig.text("levelNote").contains("guess"));
    rig.clickRow(1);
    rig.choose("level", "L1");
    QCOMPARE(rig.listed(), "T12 L1 L2 L3");
    QCOMPARE(rig.text("levelNote"), "");
    rig.choose("ribs", "11 rib pairs");
    QCOMPARE(rig.listed(), "T11 L1 L2 L3");
    rig.choose("level", "T13");
    QCOMPARE(rig.listed(), "T12 T13 L1 L2");
    rig.choose("level", "L4");
    QCOMPARE(rig.listed(), "L3 L4 L5 L6");

    rig.clickRow(2);
    rig.key(Qt::Key_Delete);
    QCOMPARE(rig.listed(), "L3 L4 L6");
    rig.key(Qt::Key_A);
    const Vec3 clicked = truePose(2).centroid + truePose(2).posterior() * 2;
    rig.click(Plane::Sagittal, clicked);
    QVERIFY(rig.waitUntilIdle());
    QCOMPARE(rig.listed(), "L3 L4 L5 L6");
    QVERIFY(rig.showsPlanes(truePose(2).axes, clicked));
    QVERIFY(holds(rig.vertebra(2), clicked));

    rig.clickRow(0);
    rig.key(Qt::Key_N);
    QVERIFY(rig.showsPlanes(truePose(3).axes, truePose(3).centroid));
    rig.key(Qt::Key_Return);
    QVERIFY(rig.review().marksOf(rig.vertebra(3).id).reviewed);
    rig.key(Qt::Key_N);
    QVERIFY(rig.text("news").startsWith("No doubtful"));

    for (int n = 0; n < 7; ++n) rig.key(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(rig.listed(), "T11? T12? L1? L2?");
    QVERIFY(!rig.workspace.document().history().canUndo());
  }

  void withoutAPredictionAllWorksByHand() {
    WindowRig rig;
    rig.answers.broken = true;
    QVERIFY(rig.open());
    QVERIFY(rig.text("alert").contains("No model."));
    for (const double z : {-16, 16}) {
      rig.clickButton("addButton");
      rig.click(Plane::Sagittal, rig.workspace.scan()->volume.grid().centre() + Vec3(0, -20, z));
      QVERIFY(rig.waitUntilIdle());
    }
    rig.choose("level", "T12");
    QCOMPARE(rig.listed(), "T12 L1");
    rig.key(Qt::Key_B);
    rig.click(Plane::Axial, rig.vertebra(0).pose.centroid);
    QVERIFY(holds(rig.vertebra(0), rig.vertebra(0).pose.centroid));
    QVERIFY(rig.waitUntilIdle());
    QVERIFY(rig.workspace.canExport());
  }

  void aReviewComesBackWithItsScanAndNoOther() {
    Review left;
    {
      WindowRig rig;
      QVERIFY(rig.open());
      rig.choose("level", "L2");
      rig.key(Qt::Key_E);
      rig.click(Plane::Axial, rig.workspace.navigator().crossing());
      rig.key(Qt::Key_Return);
      left = rig.review();
    }
    WindowRig rig;
    QVERIFY(rig.open());
    QCOMPARE(rig.answers.analyses.load(), 0);
    QVERIFY(rig.review().edits == left.edits);
    for (int row = 0; row < 4; ++row) {
      const Vertebra& before = left.spine.vertebrae[row];
      QCOMPARE(rig.vertebra(row).level, before.level);
      QVERIFY(std::ranges::equal(rig.vertebra(row).mask->voxels(), before.mask->voxels()));
      QVERIFY(rig.review().marksOf(before.id) == left.marksOf(before.id));
    }
    QCOMPARE(QDir(KnownScan::get().folder).entryList({"*.endplate"}).size(), 0);

    rig.find<QAction>("saveReview")->trigger();
    const QString file = isolateApplication().filePath("kept");
    rig.chooseFile(file);
    QTRY_VERIFY(rig.text("news").startsWith("Saved"));
    rig.find<QAction>("openPhantom")->trigger();
    QVERIFY(rig.waitUntilIdle());
    QVERIFY(rig.review().edits.empty());
    rig.find<QAction>("openReview")->trigger();
    rig.chooseFile(file + ".endplate");
    QVERIFY(rig.waitUntilIdle());
    QVERIFY2(rig.text("alert").contains("scan"), qPrintable(rig.text("alert")));
    QVERIFY(rig.review().edits.empty());

    // As on another machine.
    QVERIFY(rig.workspace.keeper().flush());
    init();
    QVERIFY(rig.open());
    QVERIFY(rig.listed().contains('?'));
    rig.find<QAction>("openReview")->trigger();
    rig.chooseFile(file + ".endplate");
    QVERIFY(rig.waitUntilIdle());
    QCOMPARE(exportLabels(rig.review().spine), exportLabels(left.spine));
    rig.key(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(rig.listed().contains('?'));
  }

  void aReviewFileOpensItsRecentScanOrWaitsForIt() {
    const QString file = isolateApplication().filePath("shorter.endplate");
    {
      WindowRig rig;
      QVERIFY(rig.open());
      rig.key(Qt::Key_Delete);
      rig.workspace.keeper().saveAs(file);
      QVERIFY(rig.workspace.keeper().flush());
    }
    for (const bool recent : {true, false}) {
      init();
      if (!recent) ScanOpener::forgetRecentScans();
      WindowRig rig;
      rig.drop(file);
      if (!recent) {
        QVERIFY(rig.text("alert").contains("shorter.endplate"));
        rig.find<QAction>("openPhantom")->trigger();
        QVERIFY(rig.waitUntilIdle());
        QVERIFY(rig.review().edits.empty());
        rig.drop(KnownScan::get().folder);
      }
      QTRY_COMPARE_WITH_TIMEOUT(rig.review().spine.vertebrae.size(), 3, 30'000);
      QCOMPARE(rig.text("patientName"), "Known, <b>Kim");
    }
  }

  void onlyAnUntouchedPredictionGivesWayToANewModel() {
    const auto analysesWith = [](const std::string& version, bool edit) {
      WindowRig rig;
      rig.answers.version = version;
      if (!rig.open()) return -1;
      QTest::qWait(100);
      if (rig.waitUntilIdle() && edit) rig.key(Qt::Key_Return);
      return rig.answers.analyses.load();
    };
    QCOMPARE(analysesWith("a", false), 1);
    QCOMPARE(analysesWith("a", false), 0);
    QCOMPARE(analysesWith("b", true), 1);
    QCOMPARE(analysesWith("c", false), 0);
  }

  void aDamagedReviewIsToldAndTwoWindowsKeepBoth() {
    {
      WindowRig first;
      QVERIFY(first.open() && first.workspace.keeper().flush());
      WindowRig second;
      QVERIFY(second.open());
      first.choose("level", "T5");
      QVERIFY(first.workspace.keeper().flush());
      second.choose("level", "C5");
      QTRY_VERIFY(second.text("alert").contains("Another window"));
    }
    WindowRig rig;
    QVERIFY(rig.open());
    QVERIFY(rig.listed().contains("C5") && rig.text("findings").contains("another window"));
    QCOMPARE(rig.workspace.keeper().otherVersions().size(), 1);

    const QFileInfo other(rig.workspace.keeper().otherVersions().front());
    QVERIFY(QFile::resize(other.dir().entryInfoList(QDir::Files).back().filePath(), 100));
    QVERIFY(rig.open());
    QVERIFY2(rig.text("alert").contains("set aside"), qPrintable(rig.text("alert")));
    QVERIFY(rig.listed().contains("T5"));
  }

  void editsThatCannotBeSavedAreHeldUntilTheyCan() {
    QFile obstacle(isolateApplication().filePath("data"));
    QVERIFY(obstacle.open(QIODevice::WriteOnly));
    {
      WindowRig rig;
      QVERIFY(rig.open());
      rig.choose("level", "T5");
      QTRY_VERIFY(rig.text("alert").contains("not saved"));
      QVERIFY(!rig.window.close());
      rig.find<QAction>("openPhantom")->trigger();
      QVERIFY(rig.waitUntilIdle());
      QVERIFY(obstacle.remove());
      QVERIFY(rig.window.close());
    }
    WindowRig rig;
    QVERIFY(rig.open());
    QVERIFY(rig.listed().contains("T5"));
  }

  void everyFormatIsOfferedAndCentroidsComeBackAsGiven() {
    WindowRig rig;
    QVERIFY(rig.open());
    rig.clickRow(0);
    rig.choose("level", "T12");
    rig.key(Qt::Key_Left, Qt::ShiftModifier);
    for (int row = 0; row < 4; ++row) {
      rig.clickRow(row);
      rig.key(Qt::Key_Return);
    }
    QVERIFY(rig.waitUntilIdle());
    const Spine exported = rig.review().spine;
    const QDir out(isolateApplication().filePath("all"));
    rig.key(Qt::Key_E, Qt::ControlModifier);
    for (QCheckBox* box : rig.window.findChildren<QCheckBox*>()) {
      QVERIFY2(box->isEnabled(), qPrintable(box->text()));
      box->setChecked(true);
    }
    rig.find<QLineEdit>("folder")->setText(out.path());
    rig.clickButton("start");
    QVERIFY(rig.waitUntilIdle());
    QCOMPARE(rig.text("alert"), "");
    for (const char* file :
         {"segmentation.nii.gz", "masks/L1.nii.gz", "scan.nii.gz", "stl/L1.stl", "spine.stl",
          "vertebrae.json", "dicom/segmentation.dcm", "dicom/L1-axial", "ct.nii.gz"}) {
      QVERIFY2(out.exists(file), file);
    }

    for (const char* file : {"vertebrae.mrk.json", "centroids.json", "vertebrae.csv"}) {
      rig.key(Qt::Key_Delete);
      rig.drop(out.filePath(file));
      rig.clickButton("agree");
      QVERIFY(rig.waitUntilIdle());
      QCOMPARE(rig.listed(), "T12 L1 L2 L3");
      for (int row = 0; row < 4; ++row) {
        QCOMPARE_LT((rig.vertebra(row).pose.centroid - exported.vertebrae[row].pose.centroid).norm(), 0.02);
        QVERIFY(holds(rig.vertebra(row), rig.vertebra(row).pose.centroid));
      }
    }
  }

  void measurementsMatchThePhantom() {
    WindowRig rig;
    QVERIFY(rig.open());
    rig.clickRow(2);
    const PhantomVertebra& known = KnownScan::get().phantom.vertebrae.at(2);
    const Pose& pose = known.pose;
    const Vec3 halfHeight = pose.superior() * known.middleHeight / 2;
    rig.key(Qt::Key_R);
    rig.drag(Plane::Sagittal, rig.pixelOf(Plane::Sagittal, pose.centroid - halfHeight),
             rig.pixelOf(Plane::Sagittal, pose.centroid + halfHeight));
    rig.key(Qt::Key_G);
    for (const Vec3& offset : {Vec3(20, 0, 0), Vec3(0, 0, 0), Vec3(15, 15, 0)}) {
      rig.click(Plane::Axial, pose.canalCentre + pose.axes * offset);
    }
    QCOMPARE(rig.review().measurements.size(), 2U);
    QCOMPARE_LT(std::abs(rig.review().measurements[0].value() - known.middleHeight), 1e-6);
    QCOMPARE_LT(std::abs(rig.review().measurements[1].value() - 45), 1e-6);

    const auto agrees = [&](const char* label, const std::vector<double>& expected, double tolerance) {
      return std::ranges::equal(numbersIn(rig.text(label)), expected,
                                [&](double a, double b) { return std::abs(a - b) < tolerance; });
    };
    QVERIFY2(agrees("heights", {known.anteriorHeight, known.middleHeight, known.posteriorHeight}, 1),
             qPrintable(rig.text("heights")));
    QVERIFY2(agrees("pedicles", {known.pedicleWidth, known.pedicleWidth}, 1),
             qPrintable(rig.text("pedicles")));
    rig.choose("upperEnd", "T12?");
    const double cobb = numbersIn(rig.text("cobb")).at(0);
    const double lordosis = numbersIn(rig.text("kyphosis")).at(0);
    QVERIFY(rig.text("cobb").endsWith("left") && rig.text("kyphosis").startsWith("Lordosis"));
    QCOMPARE_LT(
        std::abs(std::hypot(cobb, lordosis) - degreesBetween(truePose(1).superior(), truePose(3).superior())),
        0.3);

    rig.clickRow(0);
    rig.workspace.goToMeasurement(0);
    QVERIFY(liesIn(rig.review().measurements[0], rig.view(Plane::Sagittal).frame()));
    rig.clickButton("removeMeasurementButton");
    QCOMPARE(rig.review().measurements.size(), 1U);
  }
};

}  // namespace endplate::test

QTEST_MAIN(endplate::test::ReviewWindowTest)
#include "review_window_test.moc"
