#include <random>

#include "core/io/dicom/slice_spacing.h"
#include "core/io/dicom_writer.h"
#include "core/volume/sampling.h"
#include "tests/core/io/support/dicom_fixture.h"
#include "tests/support/real_scans.h"

namespace endplate::test {
namespace {

using Finding = ScanFinding::Code;

std::vector<double> joined(std::vector<double> first, const std::vector<double>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::vector<double> depthsOfSteps(const std::vector<double>& steps) {
  std::vector<double> depths = {0};
  for (const double step : steps) depths.push_back(depths.back() + step);
  return depths;
}

/// Every stored pixel must be found at the place that its tags give.
double largestValueError(const DicomFixture& fixture, const Scan& scan) {
  double largest = 0;
  for (int n = 0; n < std::ssize(fixture.depths); ++n) {
    for (int row = 2; row < fixture.rows - 2; row += 3) {
      for (int column = 2; column < fixture.columns - 2; column += 3) {
        const Vec3 point = fixture.position(n) +
                           fixture.axes * Vec3(column * fixture.columnSpacing, row * fixture.rowSpacing, 0);
        const double error =
            std::abs(valueAt(scan.volume, point) - (2000 * markerAt(point - fixture.marker())));
        largest = std::max(largest, std::isnan(error) ? INFINITY : error);
      }
    }
  }
  return largest;
}

DicomFixture randomFixture(unsigned seed) {
  std::mt19937 random(seed);
  const auto between = [&](double low, double high) {
    return low + ((high - low) * static_cast<double>(random()) / UINT32_MAX);
  };
  const auto vector = [&](double reach) {
    return Vec3{between(-reach, reach), between(-reach, reach), between(-reach, reach)};
  };
  DicomFixture fixture{.columnSpacing = between(0.5, 1.2), .rowSpacing = between(0.5, 1.2)};
  fixture.columns = static_cast<int>(between(36, 42) / fixture.columnSpacing);
  fixture.rows = static_cast<int>(between(36, 42) / fixture.rowSpacing);
  const Vec3 axis = vector(1);
  fixture.axes = rotationAbout(axis, between(0, 180));
  fixture.origin = vector(900);
  if (seed % 2 == 0) fixture.drift = {between(-0.2, 0.2), between(-0.55, 0.55), 0};
  const std::array steps = {between(0.6, 1.0), between(1.1, 2.0)};
  const double change = seed % 3 == 0 ? between(6, 22) : INFINITY;
  fixture.depths = {0};
  while (fixture.depths.back() < 28)
    fixture.depths.push_back(fixture.depths.back() + steps.at(fixture.depths.back() < change ? 0 : 1));
  if (seed % 5 < 2) std::ranges::shuffle(fixture.depths, random);
  if (seed % 5 == 2) std::ranges::reverse(fixture.depths);
  return fixture;
}

}  // namespace

class DicomGeometryTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void axialSeriesIsExact() {
    const DicomFixture fixture;
    const Scan scan = fixture.load();
    QVERIFY(scan.volume.grid() ==
            (Grid{.size = {48, 44, 28}, .origin = fixture.origin, .spacing = {0.7, 0.7, 1}}));
    QCOMPARE_LE(largestValueError(fixture, scan), 0.51);
    VERIFY_MARKER(scan, fixture.marker());
    QVERIFY(scan.findings.empty());
    QCOMPARE(scan.info.patientName, "Example, Erika");
    QCOMPARE(scan.info.time, "2026-03-01 14:05:09");
    QVERIFY(!scan.info.synthetic);
  }

  void orderOfSlicesDoesNotMatter() {
    DicomFixture fixture;
    const std::string identity = fixture.load().identity;
    for (int n = 0; n < 28; ++n) fixture.depths[n] = (11 * n) % 28;
    const Scan scan = fixture.load();
    VERIFY_MARKER(scan, fixture.marker());
    QCOMPARE(scan.identity, identity);
  }

  void sagittalAndObliqueStacksWithOblongPixels() {
    for (const Mat3& axes : {axesFrom(Vec3::UnitY(), -Vec3::UnitX()),
                             axesFrom(-Vec3::UnitX(), -Vec3::UnitZ()), rotationAbout(Vec3(1, 2, 3), 50)}) {
      const DicomFixture fixture{.rows = 30, .rowSpacing = 1.1, .axes = axes};
      const Scan scan = fixture.load();
      VERIFY_MARKER(scan, fixture.marker());
      QCOMPARE_LE(largestValueError(fixture, scan), 0.6);
      QVERIFY(scan.findings.empty());
    }
  }

  void gantryTiltIsResampled() {
    const DicomFixture fixture{.axes = rotationAbout(Vec3::UnitX(), 20),
                               .drift = {0, std::tan(radians(20)), 0}};
    const Scan scan = fixture.load();
    VERIFY_MARKER(scan, fixture.marker());
    QCOMPARE(scan.findings.size(), 1U);
    QCOMPARE_LT(std::abs(findingOf(scan, Finding::GantryTilt)->numbers[0] - 20), 0.01);
    // The corner that the shear leaves uncovered.
    QVERIFY(!hasData(std::get<0>(scan.volume.image)(0, 0, 27)));
  }

  void changingSpacingIsResampled() {
    const DicomFixture fixture{.depths = joined(evenDepths(14, 1), evenDepths(7, 2.5, 15.5))};
    const Scan scan = fixture.load();
    VERIFY_MARKER(scan, fixture.marker());
    QVERIFY(scan.volume.gaps.empty());
    QCOMPARE(findingOf(scan, Finding::ChangingSpacing)->numbers, (std::array{1.0, 2.5, 1.0}));
  }

  void positionsWinOverSpacingTags() {
    for (const char* stated : {"3", "-2.5", "-1", "0", "abc"}) {
      const DicomFixture fixture{
          .edit = withTags({{DCM_SpacingBetweenSlices, stated}, {DCM_SliceThickness, "5"}})};
      const Scan scan = fixture.load();
      VERIFY_MARKER(scan, fixture.marker());
      QCOMPARE(findingOf(scan, Finding::SpacingTagWrong) != nullptr,
               std::abs(QByteArray(stated).toDouble()) > 1);
    }
  }

  void roundedPositionsAreNotResampled() {
    const DicomFixture fixture{
        .axes = rotationAbout(Vec3(1, 2, 3), 50), .depths = evenDepths(90, 0.313), .positionDecimals = 2};
    const Scan scan = fixture.load();
    QCOMPARE(scan.volume.grid().size, Index3(48, 44, 90));
    QVERIFY(scan.findings.empty());
    VERIFY_MARKER(scan, fixture.marker());
  }

  void missingSlicesStayAGap() {
    const DicomFixture fixture{.depths = evenDepths(48, 1)};
    const Folder folder;
    fixture.write(folder.path());
    for (const int n : {1, 5, 6, 7, 42}) fs::remove(fixture.file(folder.path(), n));
    const Scan scan = loadScan(folder.path());
    VERIFY_MARKER(scan, fixture.marker());
    QCOMPARE(scan.volume.grid().size.z(), 48);
    QCOMPARE(findingOf(scan, Finding::MissingSlices)->numbers, (std::array{5.0, 3.0, 5.0}));
    QCOMPARE(scan.volume.gaps[1].first, 5);
    QCOMPARE(scan.volume.gaps[1].count, 3);
    QVERIFY(!hasData(valueAt(scan.volume, fixture.position(6) + Vec3(9, 9, 0))));
    QVERIFY(hasData(valueAt(scan.volume, fixture.position(8) + Vec3(9, 9, 0))));
  }

  void gapsAreToldFromSpacing_data() {
    QTest::addColumn<std::vector<double>>("steps");
    QTest::addColumn<std::vector<int>>("numbers");
    QTest::addColumn<int>("gaps");
    const auto row = [](const char* name, const std::vector<double>& steps, int gaps,
                        std::vector<int> numbers = {}) {
      numbers.resize(steps.size() + 1);
      QTest::newRow(name) << steps << numbers << gaps;
    };
    row("one of four", {1, 2}, 1);
    row("two near each other", {1, 1, 1, 2, 2, 1, 1, 1}, 2);
    row("of different lengths", {1, 2, 3, 1, 1, 1}, 2);
    row("no whole number of slices", {1, 1, 1, 7.4, 1, 1, 1}, 1);
    row("in the wider part", {1, 1, 1, 3, 3, 3, 6, 3, 3, 3}, 1);
    row("in the finer part", {1, 1, 1, 2, 1, 3, 3, 3}, 1);
    row("between two spacings", {1, 1, 1, 12, 3, 3, 3}, 1);
    row("every other, by number", {1, 1, 1, 2, 2, 2, 2}, 4, {1, 2, 3, 4, 6, 8, 10, 12});
    row("wider spacing, by number", {1, 1, 1, 2, 2, 2, 2}, 0, {1, 2, 3, 4, 5, 6, 7, 8});
    row("half of each where two meet", {1, 1, 1, 2, 3, 3, 3}, 0);
    row("growing", {1, 1.15, 1.3, 1.5, 1.7, 2, 2.3, 2.6, 3, 3.5, 4.1}, 0);
    row("jitter", {1, 1.2, 0.85, 1.1, 0.9, 1.25, 1}, 0);
  }

  void gapsAreToldFromSpacing() {
    QFETCH(std::vector<double>, steps);
    QFETCH(std::vector<int>, numbers);
    QTEST(static_cast<int>(planSlices(depthsOfSteps(steps), numbers).gaps.size()), "gaps");
  }

  void randomGeometryKeepsTheMarker() {
    for (unsigned seed = 0; seed < 90; ++seed) {
      const DicomFixture fixture = randomFixture(seed);
      const Scan scan = fixture.load();
      const double error = (markerIn(scan.volume) - fixture.marker()).norm();
      QVERIFY2(error < 0.1 && scan.volume.gaps.empty(),
               qPrintable(QString("Seed %1: %2 mm").arg(seed).arg(error)));
      QVERIFY(scan.volume.grid().direction.isUnitary(1e-9));
    }
  }

  void randomlyLostSlicesBecomeExactlyTheGaps() {
    std::mt19937 random(7);  // NOLINT(*-random-generator-seed)
    for (int trial = 0; trial < 500; ++trial) {
      std::vector<double> depths;
      std::vector<int> numbers;
      for (int n = 0; n < 60; ++n) {
        if (n > 1 && n < 59 && random() % 100 < trial % 50U) continue;
        depths.push_back(std::rint(n * 62.5) / 100);
        numbers.push_back(n + 1);
      }
      const SlicePlan plan = planSlices(depths, numbers);
      QCOMPARE(plan.blends.size(), 60U);
      for (int n = 0; n < 60; ++n) {
        QCOMPARE(plan.blends[n].source >= 0, std::ranges::count(numbers, n + 1) == 1);
        QVERIFY(!plan.blends[n].between);
      }
    }
  }

  void multiFrameObjects() {
    const DicomFixture fixture{.rows = 30,
                               .rowSpacing = 1.1,
                               .axes = rotationAbout(Vec3(3, 1, 2), 70),
                               .depths = evenDepths(28, -1),
                               .edit = withTags({{DCM_Modality, "XA"}})};
    const Folder folder;
    for (const char* sopClass : {UID_EnhancedCTImageStorage, UID_LegacyConvertedEnhancedCTImageStorage,
                                 UID_XRay3DAngiographicImageStorage}) {
      for (const bool perFrame : {false, true}) {
        fixture.writeMultiFrame(folder / "volume", sopClass, perFrame);
        const Scan scan = loadScan(folder / "volume");
        VERIFY_MARKER(scan, fixture.marker());
        QCOMPARE_LE(largestValueError(fixture, scan), 0.6);
      }
    }
  }

  void missingGeometryIsRefused() {
    for (const DcmTagKey& tag : {DCM_ImagePositionPatient, DCM_ImageOrientationPatient, DCM_PixelSpacing}) {
      const Problem problem = DicomFixture{.edit = withTagsIn(9, {{tag, nullptr}})}.problem();
      COMPARE_CODE(problem, MissingGeometry);
      QCOMPARE(problem.file.filename(), "IM9");
      QCOMPARE(problem.detail, DcmTag(tag).getTagName());
    }
  }

  void impossibleGeometryIsRefused() {
    for (const auto& tag :
         {std::pair(DCM_PixelSpacing, R"(0\0)"), std::pair(DCM_PixelSpacing, R"(-0.7\0.7)"),
          std::pair(DCM_PixelSpacing, R"(0,7\0,7)"), std::pair(DCM_ImagePositionPatient, R"(1\nan\2)"),
          std::pair(DCM_ImageOrientationPatient, R"(1\0\0\0.1\0.995\0)"),
          std::pair(DCM_ImageOrientationPatient, R"(0\0\0\0\0\0)")}) {
      COMPARE_CODE(DicomFixture{.edit = withTags({tag})}.problem(), BadGeometry);
    }
  }

  void aSliceWhoseCornersDoNotFitIsRefused() {
    for (const auto& tag : {std::pair(DCM_PixelSpacing, R"(0.705\0.705)"),
                            std::pair(DCM_ImageOrientationPatient, R"(1\0\0\0\0.99997\0.008)"),
                            std::pair(DCM_ImagePositionPatient, R"(-17.5\31.25\90000)")}) {
      const Problem problem = DicomFixture{.edit = withTagsIn(3, {tag})}.problem();
      COMPARE_CODE(problem, SliceMisplaced);
      QCOMPARE(problem.file.filename(), "IM3");
    }
  }

  void aWrittenSeriesComesBackTheSame() {
    const Mat3 leftHanded = rotationAbout(Vec3(1, 2, 3), 30) * Vec3(1, 1, -1).asDiagonal();
    Image<std::int16_t> image(Grid::centredOn(Vec3(5, -6, 700), {40, 36, 30}, {0.8, 0.9, 1.1}, leftHanded));
    const Vec3 marker = image.grid().centre() + markerOffset();
    forEachVoxel(image.grid(), [&](int i, int j, int k) {
      image(i, j, k) = static_cast<std::int16_t>(
          std::lround(3000 * markerAt(image.grid().toWorld(Vec3(i, j, k)) - marker)) - 1000);
    });
    const Volume volume{.image = std::move(image)};
    const Folder folder;
    writeDicomSeries(volume, folder / "a", {.description = "Prüfung"});
    writeDicomSeries(volume, folder / "b", {.description = "Prüfung"});
    const Scan scan = loadScan(folder / "a");
    VERIFY_MARKER(scan, marker);
    QVERIFY(scan.info.synthetic);
    QCOMPARE(scan.info.description, "Prüfung");
    QCOMPARE(scan.identity, loadScan(folder / "b").identity);
    COMPARE_CODE(problemOf([&] { writeDicomSeries(volume, folder / "a", {}); }), Exists);
  }

  void realTiltedSeriesWithAMissingSlice() {
    SKIP_WITHOUT_REAL_SCANS();
    const Scan scan = loadScan(realScans() / "dicom-samples/uneven-spacing");
    QCOMPARE(scan.volume.grid().size, Index3(512, 514, 5));
    QCOMPARE(scan.volume.gaps.at(0).first, 3);
    const Scan tilted = loadScan(realScans() / "dicom-samples/tilt-localiser-philips");
    QCOMPARE_LT(std::abs(findingOf(tilted, Finding::GantryTilt)->numbers[0] - 18.5), 0.05);
  }
};

}  // namespace endplate::test

QTEST_GUILESS_MAIN(endplate::test::DicomGeometryTest)
#include "dicom_geometry_test.moc"
