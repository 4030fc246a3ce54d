#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QJsonDocument>
#include <QJsonValue>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QProcess>
#include <QSettings>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QToolButton>

#include "tests/ui/window_rig.h"
#include "ui/text/wording.h"
#include "ui/viewmodels/analysis_settings.h"
#include "ui/views/overview.h"
#include "ui/views/spine_view.h"

namespace endplate::test {
namespace {

QString scratch(const QString& name) { return isolateApplication().filePath(name); }

/// Poppler reads what Qt wrote.
QString textOfPdf(const QString& file) {
  QProcess reader;
  reader.start("pdftotext", {"-layout", file, "-"});
  reader.waitForFinished();
  return QString::fromUtf8(reader.readAllStandardOutput()).simplified();
}

}  // namespace

class TheatreTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void initTestCase() { isolateApplication(); }
  void init() {
    QDir(scratch("data")).removeRecursively();
    QSettings().clear();
  }

  void oneKeyStepsToEachScrewAndOneGradesIt() {
    WindowRig rig;
    QVERIFY(rig.open(KnownScan::withScrews().folder));
    QCOMPARE(rig.listed(), "T11? T12? A? C? L1? L2?");
    rig.clickRow(1);
    const GreyWindow bone = rig.workspace.navigator().window();
    for (const Screw& truth : KnownScan::withScrews().screws) {
      rig.key(Qt::Key_PageDown);
      for (const Plane along : {Plane::Axial, Plane::Sagittal}) {
        for (const Vec3& end : {truth.head, truth.tip})
          QCOMPARE_LT(std::abs(rig.view(along).frame().depthOf(end)), 0.5);
      }
      QCOMPARE_LT(degreesBetween(rig.view(Plane::Coronal).frame().into(), -truth.axis()), 1.5);
      // The patient's left stays on the right of the screen.
      QCOMPARE_GT(rig.view(Plane::Axial).frame().right.dot(rig.vertebra(1).pose.left()), 0.9);
      QCOMPARE_GT(rig.workspace.navigator().window().width, 1.5 * bone.width);
    }
    QVERIFY2(rig.text("breach").endsWith("medial"), qPrintable(rig.text("breach")));
    rig.key(Qt::Key_2);
    rig.key(Qt::Key_S);
    rig.key(Qt::Key_Return);
    QCOMPARE(rig.listed(), "T11? T12? A B L1? L2?");
    rig.clickRow(4);
    QVERIFY(rig.workspace.navigator().window() == bone);

    auto* spine = rig.find<SpineView>();
    QTRY_VERIFY_WITH_TIMEOUT(spine->upToDate(), 30'000);
    const Screw& left = KnownScan::withScrews().screws.front();
    const Vec2 inBone = spine->frame().toPixel(left.tip - left.axis() * 4);
    QTest::mouseClick(spine, Qt::LeftButton, {}, QPointF(inBone.x(), inBone.y()).toPoint());
    QCOMPARE(rig.text("verdict"), "Grade A, confirmed");

    QVERIFY(rig.open(KnownScan::withScrews().folder));
    QCOMPARE(rig.listed(), "T11? T12? A B L1? L2?");
    rig.workspace.exporter().start(rig.workspace.scan(), rig.review(), scratch("out"),
                                   {.formats = {ExportFormat::Json}});
    QVERIFY(rig.waitUntilIdle());
    QFile json(scratch("out/vertebrae.json"));
    QVERIFY(json.open(QIODevice::ReadOnly));
    QCOMPARE(QJsonDocument::fromJson(json.readAll())["screws"][1]["grade"].toString(), "B");
  }

  void aGradeFollowsItsScrewAndItsMask() {
    WindowRig rig;
    QVERIFY(rig.open(KnownScan::withScrews().folder));
    rig.clickRow(2);
    const Screw found = rig.review().screws.at(0).screw;
    rig.key(Qt::Key_M);
    const Vec3 crossing = rig.workspace.navigator().crossing();
    rig.drag(Plane::Coronal, rig.pixelOf(Plane::Coronal, crossing),
             rig.pixelOf(Plane::Coronal, crossing + rig.vertebra(1).pose.superior() * 8));
    QVERIFY(!rig.review().screws.front().screw.grade);
    QVERIFY(rig.waitUntilIdle());
    QVERIFY2(rig.text("breach").endsWith("superior"), qPrintable(rig.text("breach")));
    rig.key(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(rig.review().screws.front().screw == found);

    rig.key(Qt::Key_Delete);
    QCOMPARE(rig.listed(), "T11? T12? C? L1? L2?");
    rig.clickRow(1);
    rig.workspace.navigator().turnThrough({found.head, found.tip});
    rig.key(Qt::Key_P);
    rig.drag(Plane::Axial, rig.pixelOf(Plane::Axial, found.head), rig.pixelOf(Plane::Axial, found.tip));
    QVERIFY(rig.waitUntilIdle());
    rig.choose("diameter", "5.0 mm");
    QVERIFY(rig.waitUntilIdle());
    QCOMPARE(rig.listed(), "T11? T12? A? C? L1? L2?");

    rig.clickRow(1);
    rig.key(Qt::Key_Delete);
    QCOMPARE(rig.listed().count(" ?"), 2);
  }

  void theReportSaysWhatWasConfirmedAndCanLeaveOutWho() {
    if (QStandardPaths::findExecutable("pdftotext").isEmpty()) QSKIP("Needs pdftotext, from poppler-utils");
    WindowRig rig;
    QVERIFY(rig.open(KnownScan::withScrews().folder));
    rig.clickRow(2);
    rig.key(Qt::Key_Return);
    const QDir folder(scratch("reports"));
    Exporter::setParentFolder(folder.path());
    rig.clickButton("reportButton");
    QVERIFY(rig.waitUntilIdle());
    QCOMPARE(folder.entryList({"*.pdf"}).size(), 1);
    const QString named = textOfPdf(folder.entryInfoList({"*.pdf"}).front().filePath());
    for (const char* words :
         {"Zebedee, Quill", "SYNTHETIC", "T12? left", "Grade A, confirmed", "Grade C proposed, not confirmed",
          "Not reviewed", "Not a certified medical device"}) {
      QVERIFY2(named.contains(words), words);
    }

    writeReviewFile(rig.review(), rig.workspace.scan()->identity, toPath(scratch("case.endplate")));
    const QStringList arguments{"--report",    scratch("anonymous.pdf"),
                                "--review",    scratch("case.endplate"),
                                "--anonymous", KnownScan::withScrews().folder};
    QCOMPARE(QProcess::execute(ENDPLATE_BIN_DIR "/endplate", arguments), 0);
    const QString anonymous = textOfPdf(scratch("anonymous.pdf"));
    QVERIFY(anonymous.contains("Grade A, confirmed") && !anonymous.contains("Zebedee"));
    QCOMPARE(QProcess::execute(ENDPLATE_BIN_DIR "/endplate", arguments), 1);
  }

  void fullScreenHasLargeButtonsAndKeepsTheKeys() {
    WindowRig rig;
    QVERIFY(rig.open());
    rig.clickRow(0);
    rig.key(Qt::Key_F11);
    QVERIFY(rig.window.isFullScreen() && rig.window.menuBar()->isHidden());
    QTRY_VERIFY(rig.find<QToolButton>("nextTouch")->height() >= 64);
    rig.clickButton("nextTouch");
    rig.key(Qt::Key_PageDown);
    QVERIFY(rig.showsPlanes(rig.vertebra(2).pose.axes, rig.vertebra(2).pose.centroid));
    QVERIFY(!rig.text("patientName").isEmpty());
    rig.clickButton("overviewTouch");
    auto* overview = rig.find<Overview>();
    QVERIFY(overview->isVisible());
    QTest::mouseClick(overview, Qt::LeftButton, {}, overview->tileOf(3).center());
    QVERIFY(rig.view(Plane::Axial).isVisible());
    QVERIFY(rig.showsPlanes(rig.vertebra(3).pose.axes, rig.vertebra(3).pose.centroid));
    rig.clickButton("fullScreenTouch");
    QVERIFY(!rig.window.isFullScreen());
  }

  void aPedalsKeyAndTheMethodAreSettings() {
    WindowRig rig;
    QVERIFY(rig.open());
    rig.clickRow(0);
    rig.find<QAction>("settings")->trigger();
    rig.find<QKeySequenceEdit>("next")->setKeySequence(Qt::Key_B);
    rig.find<QComboBox>("method")->setCurrentText("dense-unet");
    QCOMPARE(chosenMethod(), Method::Yolo);
    rig.clickButton("saveSettings");
    QCOMPARE(chosenMethod(), Method::DenseUNet);
    rig.key(Qt::Key_B);
    rig.key(Qt::Key_Down);
    QCOMPARE(rig.workspace.document().selectedId(), rig.vertebra(2).id);
    QCOMPARE(rig.workspace.tools().tool(), Tool::Navigate);
  }

  void aScanThatArrivesIsAnalysedAndAnnouncedButReplacesNothing() {
    QVERIFY(!NetworkSettings::load().receive && !NetworkSettings::load().watch);
    WindowRig rig;
    QVERIFY(rig.open());
    const auto onScreen = rig.workspace.scan();
    NetworkSettings settings = NetworkSettings::load();
    settings.receive = true;
    settings.port = 0;
    settings.allowedTitles = "OTHER, CARM";
    rig.workspace.arrivals().configure(settings);
    QTRY_VERIFY(rig.text("receiving").contains("port"));
    send({.host = "127.0.0.1",
          .port = *rig.workspace.arrivals().port(),
          .title = "ENDPLATE",
          .ourTitle = "CARM"},
         {toPath(KnownScan::withScrews().folder)});
    QTRY_VERIFY_WITH_TIMEOUT(rig.text("arrival").contains("Zebedee"), 30'000);
    QCOMPARE(rig.text("arrivalRemark"), "Another patient");
    QTRY_VERIFY_WITH_TIMEOUT(!rig.workspace.arrivals().preparing(), 30'000);
    QCOMPARE(rig.workspace.scan(), onScreen);
    QCOMPARE(rig.answers.analyses.load(), 2);
    rig.clickButton("openArrivedButton");
    QVERIFY(rig.waitUntilIdle());
    QCOMPARE(rig.text("patientName"), "Zebedee, Quill");
    QCOMPARE(rig.review().screws.size(), 2U);
    QCOMPARE(rig.answers.analyses.load(), 2);
  }

  void aWatchedFolderAndAPacsAreSetUpInTheSettings() {
    const Receiver pacs(
        {.port = 0, .title = "ARCHIVE", .allowedTitles = {"ENDPLATE"}, .store = toPath(scratch("pacs"))},
        {.onSeries = [](const Series&) {}, .onNotice = [](const Problem&) {}});
    QVERIFY(QDir().mkpath(scratch("watched")));
    WindowRig rig({.vertebrae = {KnownScan::get().truth.vertebrae.front()}});
    rig.find<QAction>("settings")->trigger();
    rig.find<QCheckBox>("watch")->setChecked(true);
    rig.find<QLineEdit>("watchedFolder")->setText(scratch("watched"));
    rig.find<QLineEdit>("pacsHost")->setText("127.0.0.1");
    rig.find<QLineEdit>("pacsTitle")->setText("ARCHIVE");
    rig.find<QLineEdit>("pacsPort")->setText(QString::number(pacs.port()));
    rig.find<QAbstractButton>("echo")->click();
    QTRY_COMPARE(rig.find<QLabel>("echoAnswer")->text(), "The PACS answers.");
    QSignalSpy started(&rig.workspace.arrivals(), &Arrivals::changed);
    rig.clickButton("saveSettings");
    QVERIFY(started.wait());
    std::filesystem::copy(toPath(KnownScan::get().folder), toPath(scratch("watched/new")));
    // With nothing on screen, it opens by itself.
    QTRY_VERIFY_WITH_TIMEOUT(rig.workspace.scan() != nullptr, 30'000);
    QVERIFY(rig.waitUntilIdle());

    rig.find<QAction>("send")->trigger();
    rig.clickButton("agree");
    QVERIFY(rig.waitUntilIdle());
    QVERIFY2(rig.text("news").contains("stored everything"), qPrintable(rig.text("alert")));
    // The segmentation, the report, and the vertebra's three stacks.
    QCOMPARE(QDir(scratch("pacs")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 5);
  }

  void theProneViewIsARotation() {
    WindowRig rig;
    QVERIFY(rig.open());
    const Mat3 axes = rig.workspace.navigator().axes();
    const Vec3 into = rig.view(Plane::Sagittal).frame().into();
    rig.key(Qt::Key_U);
    const auto rightAndTop = [&](Plane plane) {
      return lettersOf(rig.view(plane).frame().right, axes) + lettersOf(-rig.view(plane).frame().down, axes);
    };
    QCOMPARE(rightAndTop(Plane::Axial), "RP");
    QCOMPARE(rightAndTop(Plane::Sagittal), "IP");
    QVERIFY(rig.view(Plane::Sagittal).frame().into().isApprox(into));
  }
};

}  // namespace endplate::test

QTEST_MAIN(endplate::test::TheatreTest)
#include "theatre_test.moc"
