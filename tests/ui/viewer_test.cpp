#include <QAction>
#include <QDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QProcess>
#include <QScreen>
#include <QTreeWidget>

#include "core/io/dicom_writer.h"
#include "tests/ui/window_rig.h"
#include "ui/text/wording.h"
#include "ui/views/spine_view.h"

namespace endplate::test {
namespace {

QString scratch(const QString& name) { return isolateApplication().filePath(name); }

/// Oblique, left-handed, and dim but for a ball on the patient's left, front and top.
QString writeMarkerScan(const QString& name, const Vec3& marker) {
  Mat3 direction = rotationAbout({1, -2, 1.5}, 130);
  direction.col(0) *= -1;
  Image<std::int16_t> image(Grid::centredOn(Vec3::Zero(), {90, 80, 60}, {1.2, 1.4, 1.9}, direction));
  forEachVoxel(image.grid(), [&](int i, int j, int k) {
    const bool inBall = (image.grid().toWorld(Vec3(i, j, k)) - marker).norm() < 7;
    image(i, j, k) = static_cast<std::int16_t>(inBall ? 1000 : k);
  });
  writeNifti(Volume{.image = std::move(image)}, toPath(scratch(name)), IfExists::Replace);
  return scratch(name);
}

/// The middle of what is pure white on screen, which no lettering is.
Vec2 whiteSpot(QWidget& view) {
  const QImage image = view.grab().toImage();
  Vec3 sum = Vec3::Zero();
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      if (image.pixel(x, y) == 0xffffffff) sum += Vec3(x + 0.5, y + 0.5, 1);
    }
  }
  return sum.head<2>() / sum.z() / image.devicePixelRatio();
}

void writeBlock(const QString& folder, const std::string& patient, std::int16_t value) {
  Image<std::int16_t> image(Grid{.size = {24, 24, 20}}, value);
  image(3, 3, 10) = 900;
  writeDicomSeries({.image = std::move(image)}, toPath(folder), {.patientName = patient});
}

}  // namespace

class ViewerTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void initTestCase() { isolateApplication(); }
  void init() { QDir(scratch("data")).removeRecursively(); }

  void slicesComeFirstThenPlanesThenEachMask() {
    WindowRig rig;
    rig.answers.gated = true;
    rig.drop(KnownScan::get().folder);
    QTRY_VERIFY(rig.workspace.scan() != nullptr);
    QCOMPARE(rig.text("patientName"), "Known, <b>Kim");
    QCOMPARE(rig.find<QLabel>("patientName")->textFormat(), Qt::PlainText);
    QVERIFY(rig.text("synthetic").contains("SYNTHETIC"));
    QVERIFY(rig.text("researchUse").contains("Not a certified"));
    QTRY_VERIFY(rig.text("activity").contains("Finding"));
    const QImage before = rig.view(Plane::Axial).grab().toImage();
    rig.wheel(Plane::Axial, 1, Qt::ControlModifier);
    QVERIFY(rig.view(Plane::Axial).grab().toImage() != before);

    rig.answers.gate.release();
    QTRY_COMPARE(rig.listed(), "T11? T12? L1? L2?");
    QVERIFY(rig.workspace.navigator().snapped());
    QVERIFY(!rig.vertebra(0).mask);
    rig.answers.gate.release();
    QTRY_VERIFY(rig.vertebra(0).mask != nullptr);
    QVERIFY(!rig.vertebra(1).mask);

    rig.clickButton("cancel");
    rig.answers.gate.release(3);
    QTest::qWait(100);
    QVERIFY(rig.workspace.canEdit() && rig.vertebra(0).mask && !rig.vertebra(1).mask);
  }

  void listKeySliceAndMeshAllSnap() {
    WindowRig rig;
    QVERIFY(rig.open());
    const auto pose = [](int row) { return KnownScan::get().truth.vertebrae.at(row).pose; };
    const auto shows = [&](int row) { return rig.showsPlanes(pose(row).axes, pose(row).centroid); };
    rig.clickRow(0);
    QVERIFY(shows(0));
    rig.key(Qt::Key_Down);
    QVERIFY(shows(1));
    rig.key(Qt::Key_C);
    QVERIFY(rig.showsPlanes(pose(1).axes, pose(1).canalCentre));
    rig.key(Qt::Key_C);
    rig.click(Plane::Sagittal, pose(2).centroid);
    QVERIFY(shows(2));
    rig.wheel(Plane::Axial, 3);
    QVERIFY(!shows(2));
    rig.clickRow(2);
    QVERIFY(shows(2));

    auto* spine = rig.find<SpineView>();
    QTRY_VERIFY_WITH_TIMEOUT(spine->upToDate(), 30'000);
    const Vec2 onMesh = spine->frame().toPixel(pose(0).centroid);
    const QPoint at = QPointF(onMesh.x(), onMesh.y()).toPoint();
    const QColor seen = spine->grab().toImage().pixelColor(at);
    QCOMPARE_LT(std::abs(seen.hue() - QColor(colourOfVertebra(rig.vertebra(0).id)).hue()), 12);
    QTest::mouseClick(spine, Qt::LeftButton, {}, at);
    QVERIFY(shows(0));
  }

  void theMouseMovesTheLinkedViews() {
    WindowRig rig;
    QVERIFY(rig.open());
    const Navigator& navigator = rig.workspace.navigator();
    const Vec3 target = rig.view(Plane::Axial).frame().toWorld({260, 120});
    rig.drag(Plane::Axial, {200, 200}, {260, 120});
    QVERIFY(rig.showsPlanes(navigator.axes(), target));
    rig.drag(Plane::Axial, {100, 100}, {130, 90}, Qt::MiddleButton);
    QCOMPARE_LT((rig.pixelOf(Plane::Axial, target) - Vec2(290, 110)).norm(), 1e-6);
    const Vec3 underPointer = rig.view(Plane::Axial).frame().toWorld({100, 100});
    rig.wheel(Plane::Axial, 3, Qt::ControlModifier);
    QCOMPARE_LT((rig.pixelOf(Plane::Axial, underPointer) - Vec2(100, 100)).norm(), 1e-6);
    QCOMPARE_GT(rig.pixelOf(Plane::Axial, target).x(), 350);
    const GreyWindow before = navigator.window();
    rig.drag(Plane::Coronal, {100, 100}, {180, 140}, Qt::RightButton);
    QVERIFY(navigator.window().width > before.width && navigator.window().level > before.level);
  }

  void aPartialRepaintLeavesNoTrace() {
    WindowRig rig;
    QVERIFY(rig.open());
    for (const int notches : {1, 4, -9}) {
      rig.wheel(Plane::Axial, notches);
      QTest::qWait(50);
    }
    SliceView& view = rig.view(Plane::Sagittal);
    const QPoint at = view.mapTo(&rig.window, QPoint());
    const QImage onScreen =
        view.screen()->grabWindow(rig.window.winId(), at.x(), at.y(), view.width(), view.height()).toImage();
    QCOMPARE(onScreen.convertToFormat(QImage::Format_RGB32),
             view.grab().toImage().convertToFormat(QImage::Format_RGB32));
  }

  void leftStaysLeftOnScreen() {
    const Vec3 marker(26, -17, 21);
    WindowRig rig({});
    QVERIFY(rig.open(writeMarkerScan("marker.nii", marker)));
    rig.key(Qt::Key_X);
    rig.workspace.navigator().moveCrossing(marker);
    // Millimetres to the right and down from the middle: left is right, front and top are up, and in the
    // sagittal view the front is left.
    const std::map<Plane, Vec2> expected{
        {Plane::Axial, {26, -17}}, {Plane::Coronal, {26, -21}}, {Plane::Sagittal, {-17, -21}}};
    for (const auto& [plane, offset] : expected) {
      SliceView& view = rig.view(plane);
      const Vec2 seen = (whiteSpot(view) - Vec2(view.width(), view.height()) / 2) * view.frame().pixelSize;
      QCOMPARE_LT((seen - offset).norm(), 0.5);
    }
  }

  void anUnreadableInputLeavesTheStudyAsItWas() {
    WindowRig rig;
    QVERIFY(rig.open());
    const auto scan = rig.workspace.scan();
    const QImage before = rig.view(Plane::Sagittal).grab().toImage();
    const QString broken = writeMarkerScan("broken.nii", Vec3::Zero());
    QVERIFY(QFile::resize(broken, 5000));
    QVERIFY(rig.open(broken));
    QVERIFY2(rig.text("alert").contains("broken.nii"), qPrintable(rig.text("alert")));
    QCOMPARE(rig.workspace.scan(), scan);
    QCOMPARE(rig.listed(), "T11? T12? L1? L2?");
    rig.clickButton("closeAlert");
    QTRY_COMPARE(rig.view(Plane::Sagittal).grab().toImage(), before);

    QProcess program;
    program.start(ENDPLATE_BIN_DIR "/endplate", {broken});
    QVERIFY(program.waitForFinished());
    QCOMPARE(program.exitStatus(), QProcess::NormalExit);
    QCOMPARE(program.exitCode(), 1);
    QVERIFY(program.readAllStandardError().contains("broken.nii"));
  }

  void aLateResultNeverLandsOnTheNextStudy() {
    WindowRig rig;
    rig.answers.gated = true;
    rig.drop(KnownScan::get().folder);
    QTRY_COMPARE(rig.answers.analyses.load(), 1);
    const std::weak_ptr<const Scan> first = rig.workspace.scan();
    rig.drop(writeMarkerScan("next.nii", Vec3::Zero()));
    QTRY_VERIFY(rig.text("scanDetails").contains("next"));
    rig.answers.gate.release(5);
    QTRY_COMPARE(rig.answers.analyses.load(), 2);
    QTest::qWait(50);
    QCOMPARE(rig.listed(), "");
    QVERIFY(first.expired());
  }

  void aFolderOfTwoPatientsAsksWhich() {
    writeBlock(scratch("stick/a"), "First^Ann", 100);
    writeBlock(scratch("stick/b"), "Second^Bo", 200);
    writeBlock(scratch("stick/c"), "Third^Cy", 300);
    QDir third(scratch("stick/c"));
    for (const QString& file : third.entryList(QDir::Files).mid(1)) third.remove(file);
    WindowRig rig({});
    QVERIFY(!rig.open(scratch("stick")));
    auto* table = rig.find<QTreeWidget>("series");
    QCOMPARE(table->topLevelItemCount(), 3);
    QVERIFY(rig.text("warning").contains("more than one patient"));
    QVERIFY(table->topLevelItem(2)->text(4).startsWith("Cannot be opened"));
    QVERIFY(table->topLevelItem(2)->isDisabled());
    QTRY_VERIFY(!table->topLevelItem(1)->icon(0).isNull());
    const QTreeWidgetItem* second = table->findItems("Second", Qt::MatchStartsWith, 1).front();
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualItemRect(second).center());
    QTest::keyClick(table, Qt::Key_Return);
    QTRY_COMPARE(rig.text("patientName"), "Second, Bo");

    QVERIFY(rig.open());
    auto* recent = rig.find<QMenu>("recent");
    Q_EMIT recent->aboutToShow();
    QCOMPARE(recent->actions().at(1)->text(), QDir::toNativeSeparators(scratch("stick")));
    recent->actions().at(1)->trigger();
    QTRY_VERIFY(rig.find<QTreeWidget>("series") != nullptr);
  }

  void missingSlicesAreToldAndShown() {
    writeBlock(scratch("gap"), "Gap^Gil", 100);
    QDir folder(scratch("gap"));
    for (const QString& file : folder.entryList(QDir::Files).mid(8, 4)) folder.remove(file);
    WindowRig rig({});
    QVERIFY(rig.open(folder.path()));
    QVERIFY2(rig.text("findings").contains("missing", Qt::CaseInsensitive), qPrintable(rig.text("findings")));
    const QImage image = rig.view(Plane::Coronal).grab().toImage();
    const Vec2 inside = rig.pixelOf(Plane::Coronal, {5, 11.5, 8.5});
    std::set<QRgb> colours;
    for (int x = 0; x < 14; ++x)
      colours.insert(image.pixel(static_cast<int>(inside.x()) + x, static_cast<int>(inside.y())));
    QCOMPARE(colours, (std::set<QRgb>{kBlack, kGapColour}));
  }

  void anExportKeepsGuessesNamelessAndAsksBeforeReplacing() {
    WindowRig rig;
    QVERIFY(rig.open());
    const QDir out(scratch("out"));
    const auto exportAll = [&] {
      rig.clickButton("exportButton");
      rig.find<QLineEdit>("folder")->setText(out.path());
      rig.clickButton("start");
      QVERIFY(rig.waitUntilIdle());
    };
    exportAll();
    QVERIFY(rig.text("news").startsWith("Exported"));
    const LabelImage labels = readLabelImage(toPath(out.filePath("segmentation.nii.gz")));
    const Index3 voxel = labels.grid().toIndex(rig.vertebra(1).pose.centroid).array().round().cast<int>();
    QCOMPARE(labels(voxel.x(), voxel.y(), voxel.z()), 102);
    QCOMPARE(QDir(out.filePath("stl")).entryList({"*.stl"}).size(), 4);
    QVERIFY(QDir(out.filePath("stl")).entryList({"L?.stl", "T??.stl"}).empty());
    QFile json(out.filePath("vertebrae.json"));
    QVERIFY(json.open(QIODevice::ReadOnly));
    QCOMPARE(QJsonDocument::fromJson(json.readAll())["vertebrae"][1]["level_source"].toString(), "guess");
    json.close();

    QVERIFY(json.resize(0));
    exportAll();
    QCOMPARE(QFileInfo(json).size(), 0);
    rig.clickButton("agree");
    QVERIFY(rig.waitUntilIdle());
    QCOMPARE_GT(QFileInfo(json).size(), 0);
  }

  void thePhantomIsLabelledAndTheWindowFitsASmallScreen() {
    WindowRig rig({});
    rig.find<QAction>("openPhantom")->trigger();
    QVERIFY(rig.waitUntilIdle());
    QVERIFY(rig.workspace.scan()->info.dicom != nullptr);
    QVERIFY(rig.text("synthetic").contains("SYNTHETIC"));
    QVERIFY(QSize(1366, 700).expandedTo(rig.window.minimumSizeHint()) == QSize(1366, 700));
    rig.find<QAction>("about")->trigger();
    QVERIFY(rig.find<QMessageBox>("about")->informativeText().contains("not a certified medical device"));
  }
};

}  // namespace endplate::test

QTEST_MAIN(endplate::test::ViewerTest)
#include "viewer_test.moc"
