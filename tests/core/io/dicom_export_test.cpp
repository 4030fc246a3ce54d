#include <QProcess>
#include <QStandardPaths>

#include <gdcmImageReader.h>
#include <gdcmSequenceOfItems.h>

#include "core/io/dicom_writer.h"
#include "core/io/export.h"
#include "tests/core/io/support/dicom_fixture.h"

// Endplate writes with DCMTK; these tests read with GDCM.

namespace endplate::test {
namespace {

using Tag = gdcm::Tag;

std::string textIn(const gdcm::DataSet& data, const Tag& tag) {
  const gdcm::ByteValue* value = data.GetDataElement(tag).GetByteValue();
  return value != nullptr ? std::string(value->GetPointer(), value->GetLength()) : "";
}

QByteArray trimmedIn(const gdcm::DataSet& data, const Tag& tag) {
  return QByteArray(textIn(data, tag).c_str()).trimmed();
}

gdcm::DataSet nested(const gdcm::DataSet& data, const Tag& sequence, int n = 0) {
  return data.GetDataElement(sequence).GetValueAsSQ()->GetItem(n + 1).GetNestedDataSet();
}

Vec3 vectorIn(const gdcm::DataSet& data, const Tag& tag, int first = 0) {
  const QByteArrayList parts = trimmedIn(data, tag).split('\\');
  return {parts.value(first).toDouble(), parts.value(first + 1).toDouble(),
          parts.value(first + 2).toDouble()};
}

/// Tilted, with changing spacing, and with a name in Latin-1.
DicomFixture awkward() {
  DicomFixture fixture{
      .columns = 61,
      .rows = 51,
      .rowSpacing = 0.8,
      .axes = rotationAbout(Vec3(3, 1, 2), 115),
      .depths = evenDepths(20, 0.9),
      .drift = {0, 0.2, 0},
      .edit = withTags({{DCM_SpecificCharacterSet, "ISO_IR 100"}, {DCM_PatientName, "M\xfcller^Eva"}})};
  std::ranges::copy(evenDepths(12, 1.5, 18.6), std::back_inserter(fixture.depths));
  return fixture;
}

QStringList errorsOfDciodvfy(const fs::path& file) {
  QProcess process;
  process.setProcessChannelMode(QProcess::MergedChannels);
  process.start("dciodvfy", {file.c_str()});
  if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit) return {"It did not run"};
  return QString(process.readAll()).split('\n').filter("Error");
}

}  // namespace

class DicomExportTest : public QObject {
  Q_OBJECT

  Folder folder_;
  DicomFixture fixture_ = awkward();
  Scan scan_;
  Spine spine_;

 private Q_SLOTS:
  void initTestCase() {
    fixture_.write(folder_ / "source");
    scan_ = loadScan(folder_ / "source");
    spine_ = twoVertebrae(fixture_.marker() - Vec3(0, 0, 3));
    exportResults(
        {.scan = scan_, .spine = spine_, .reportPdf = "%PDF-1.4 odd"}, folder_.path(),
        {.formats = {ExportFormat::DicomSeg, ExportFormat::PlaneStacks, ExportFormat::DicomReport}});
  }

  void segFramesAreTheMasksOnTheirSourceImages_data() {
    QTest::addColumn<bool>("resampled");
    QTest::newRow("resampled") << true;
    QTest::newRow("even, with a gap") << false;
  }

  void segFramesAreTheMasksOnTheirSourceImages() {
    QFETCH(bool, resampled);
    DicomFixture fixture = awkward();
    if (!resampled) {
      fixture.drift.setZero();
      fixture.depths = evenDepths(40, 0.9);
      fixture.depths.erase(fixture.depths.begin() + 2);
    }
    const Folder folder;
    fixture.write(folder / "source");
    exportResults({.scan = loadScan(folder / "source"), .spine = spine_}, folder.path(),
                  {.formats = {ExportFormat::DicomSeg}});
    gdcm::Reader reader;
    reader.SetFileName((folder / "dicom/segmentation.dcm").c_str());
    QVERIFY(reader.Read());
    const gdcm::DataSet& data = reader.GetFile().GetDataSet();
    QCOMPARE(trimmedIn(data, {0x10, 0x10}), "M\xfcller^Eva");
    QCOMPARE(trimmedIn(data, {0x20, 0x52}), "1.2.3.9");
    QCOMPARE(trimmedIn(nested(data, {8, 0x1115}), {0x20, 0x0e}), "1.2.3.4");
    QCOMPARE(trimmedIn(nested(nested(data, {0x62, 2}, 1), {0x62, 0x0f}), {8, 0x100}), "36470004");

    const std::string bits = textIn(data, {0x7fe0, 0x10});
    std::size_t bit = 0;
    int wrong = 0;
    std::map<int, int> pixels;
    for (int n = 0; n < trimmedIn(data, {0x28, 8}).toInt(); ++n) {
      const gdcm::DataSet frame = nested(data, {0x5200, 0x9230}, n);
      const int segment = static_cast<unsigned char>(textIn(nested(frame, {0x62, 0x0a}), {0x62, 0x0b})[0]);
      const int slice =
          trimmedIn(nested(nested(frame, {8, 0x9124}), {8, 0x2112}), {8, 0x1155}).split('.').back().toInt();
      QCOMPARE_LT((vectorIn(nested(frame, {0x20, 0x9113}), {0x20, 0x32}) - fixture.position(slice)).norm(),
                  1e-4);
      forEachVoxel(IndexBox{.end = {61, 51, 1}}, [&](int i, int j, int) {
        const bool set =
            (static_cast<unsigned>(static_cast<unsigned char>(bits.at(bit / 8))) >> (bit % 8)) % 2 == 1;
        const float score = scoreAt(*spine_.vertebrae.at(segment - 1).mask,
                                    fixture.position(slice) + fixture.axes * Vec3(0.7 * i, 0.8 * j, 0));
        wrong += std::abs(score) > 1 && set != (score > 0) ? 1 : 0;
        pixels[segment] += set ? 1 : 0;
        ++bit;
      });
    }
    QCOMPARE(wrong, 0);
    QVERIFY(pixels[1] > 600 && pixels[2] > 600);
  }

  void planeStacksFollowTheVertebra() {
    const Pose& pose = spine_.vertebrae[0].pose;
    for (const auto& [name, right, down] :
         {std::tuple("L2-axial", pose.left(), pose.posterior()),
          std::tuple("L2-coronal", pose.left(), Vec3(-pose.superior())),
          std::tuple("L2-sagittal", pose.posterior(), Vec3(-pose.superior()))}) {
      Eigen::Vector4d sum = Eigen::Vector4d::Zero();
      double nearest = INFINITY;
      for (const auto& entry : fs::directory_iterator(folder_ / "dicom" / name)) {
        gdcm::ImageReader reader;
        reader.SetFileName(entry.path().c_str());
        QVERIFY(reader.Read());
        const gdcm::Image& image = reader.GetImage();
        QCOMPARE(trimmedIn(reader.GetFile().GetDataSet(), {0x10, 0x20}), "P-4711");
        QVERIFY(Vec3(image.GetDirectionCosines()).isApprox(right, 1e-6) &&
                Vec3(image.GetDirectionCosines() + 3).isApprox(down, 1e-6));
        std::vector<std::int16_t> values(image.GetBufferLength() / 2);
        image.GetBuffer(reinterpret_cast<char*>(values.data()));
        const Vec3 origin(image.GetOrigin());
        for (std::size_t n = 0; n < values.size(); ++n) {
          const auto [j, i] = std::div(static_cast<int>(n), static_cast<int>(image.GetColumns()));
          const Vec3 point = origin + right * i * image.GetSpacing(0) + down * j * image.GetSpacing(1);
          if (values[n] > 0) sum += values[n] * point.homogeneous();
        }
        nearest = std::min(nearest, std::abs((origin - pose.centroid).dot(right.cross(down))));
      }
      QCOMPARE_LT((sum.hnormalized() - fixture_.marker()).norm(), 0.1);
      QCOMPARE_LT(nearest, 1e-4);
    }
  }

  void theReportIsWrappedWhole() {
    gdcm::Reader reader;
    reader.SetFileName((folder_ / "dicom/report.dcm").c_str());
    QVERIFY(reader.Read());
    QCOMPARE(trimmedIn(reader.GetFile().GetDataSet(), {0x42, 0x11}), "%PDF-1.4 odd");
    QCOMPARE(trimmedIn(reader.GetFile().GetDataSet(), {0x20, 0x0d}), "1.2.3");
  }

  void dciodvfyFindsNoError() {
    if (QStandardPaths::findExecutable("dciodvfy").isEmpty())
      QSKIP("dciodvfy (dicom3tools) is not installed");
    QCOMPARE(errorsOfDciodvfy(folder_ / "dicom/segmentation.dcm"), QStringList());
    QCOMPARE(errorsOfDciodvfy(folder_ / "dicom/report.dcm"), QStringList());
    QCOMPARE(errorsOfDciodvfy(folder_ / "dicom/L3-sagittal/0001.dcm"), QStringList());

    const Folder other;
    writeDicomSeries(scan_.volume, other / "synthetic", {.description = "Phantom"});
    QCOMPARE(errorsOfDciodvfy(other / "synthetic/0001.dcm"), QStringList());
    fixture_.writeMultiFrame(other / "frames", UID_EnhancedCTImageStorage);
    const Spine guessed = twoVertebrae(fixture_.marker(), LevelSource::Guess);
    exportResults({.scan = loadScan(other / "frames"), .spine = guessed}, other.path(),
                  {.formats = {ExportFormat::DicomSeg}});
    QCOMPARE(errorsOfDciodvfy(other / "dicom/segmentation.dcm"), QStringList());
  }

  void valuesBeyondSixteenBitsSurvive() {
    const DicomFixture fixture{.edit = withTags({{DCM_RescaleSlope, "40"}})};
    const Folder folder;
    fixture.write(folder / "source");
    Scan scan = loadScan(folder / "source");
    scan.info.dicom.reset();
    const Spine spine = twoVertebrae(fixture.marker());
    exportResults({.scan = scan, .spine = spine}, folder.path(), {.formats = {ExportFormat::PlaneStacks}});
    const Scan stack = loadScan(folder / "dicom/L2-axial");
    VERIFY_MARKER(stack, fixture.marker());
    QVERIFY(std::ranges::any_of(std::get<1>(stack.volume.image).voxels(),
                                [](float value) { return value > 110'000; }));
    COMPARE_CODE(problemOf([&] {
                   exportResults({.scan = scan, .spine = spine}, folder.path(),
                                 {.formats = {ExportFormat::DicomSeg}});
                 }),
                 NeedsDicomSource);
  }

  void anotherPatientsFilesInTheSamePlaceAreNoticed() {
    fixture_.edit = withTags({{DCM_PatientID, "other"}});
    fixture_.write(folder_ / "source");
    COMPARE_CODE(problemOf([&] {
                   exportResults({.scan = scan_, .spine = spine_}, folder_ / "later",
                                 {.formats = {ExportFormat::DicomSeg}});
                 }),
                 SourceChanged);
    QVERIFY(!fs::exists(folder_ / "later"));
  }
};

}  // namespace endplate::test

QTEST_GUILESS_MAIN(endplate::test::DicomExportTest)
#include "dicom_export_test.moc"
