#include <clocale>

#include "core/io/dicom/toolkit.h"
#include "core/io/image_files.h"
#include "tests/core/io/support/dicom_fixture.h"
#include "tests/support/real_scans.h"

namespace endplate::test {
namespace {

using Finding = ScanFinding::Code;

int dimmer(double height, int /*slice*/) { return static_cast<int>(std::lround(1024 + (900 * height))); }

int brightestIn(const Scan& scan) { return std::ranges::max(std::get<0>(scan.volume.image).voxels()); }

}  // namespace

class DicomFolderTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aMessyStickOpensLikeACleanFolder() {
    const DicomFixture fixture;
    const Folder folder;
    const fs::path top = folder / u8"患者 Müller";
    fixture.write(top / "DICOM/a");
    fs::create_directories(top / u8"dicom/Ø/b");
    for (int n = 0; n < 28; n += 3)
      fs::rename(fixture.file(top / "DICOM/a", n), top / u8"dicom/Ø/b" / (std::to_string(n) + ".DcM"));
    writeFile(top / "autorun.inf", "[autorun]");
    writeFile(top / "DICOM/a/._IM1.dcm", std::string("\0\5\x16\7", 4));
    writeFile(top / "DICOM/a/empty", "");
    writeFile(top / "DICOM/a/viewer.bin", std::string("\x08\0\x10\0", 4) + std::string(300, '\x7f'));
    writeFile(top / "dicomdir", "an index that no longer fits");
    writeNifti(LabelImage(Grid{.size = {2, 2, 2}}, 0), top / "segmentation.nii.gz");
    fs::create_directory_symlink(top, top / "DICOM/loop");
    for (const fs::path& path : {top, top / "dicomdir"}) {
      const Scan scan = loadScan(path);
      VERIFY_MARKER(scan, fixture.marker());
      QVERIFY(scan.findings.empty());
      QCOMPARE(scan.identity, fixture.load().identity);
    }
  }

  void numbersDoNotDependOnTheLocale() {
    const DicomFixture fixture;
    const Folder folder;
    fixture.write(folder.path());
    if (!fs::exists("/usr/share/i18n/locales/de_DE"))
      QSKIP("The sources of the system's locales are not installed");
    const Folder locales;
    runTool("localedef", {"-i", "de_DE", "-f", "ISO-8859-1", locales / "de_DE"});
    qputenv("LOCPATH", locales.path().string());
    // NOLINTBEGIN(concurrency-mt-unsafe)
    QVERIFY(std::setlocale(LC_NUMERIC, "de_DE") != nullptr);
    qunsetenv("LOCPATH");
    const Scan scan = loadScan(folder.path());
    std::setlocale(LC_NUMERIC, "C");
    // NOLINTEND(concurrency-mt-unsafe)
    VERIFY_MARKER(scan, fixture.marker());
  }

  void namesInAnyScript() {
    const auto scanOf = [](const char* characterSet, const char* name) {
      return DicomFixture{
          .depths = {0, 1},
          .edit = withTags({{DCM_SpecificCharacterSet, characterSet}, {DCM_PatientName, name}})}
          .load();
    };
    QCOMPARE(scanOf("ISO_IR 100", "M\xfcller^J\xf6rg^^Dr.").info.patientName, "Müller, Dr. Jörg");
    QCOMPARE(scanOf("ISO_IR 144", "\xb8\xd2\xd0\xdd").info.patientName, "Иван");
    QCOMPARE(scanOf("ISO_IR 192", "Li^Na=李^娜").info.patientName, "Li, Na / 李, 娜");
    QCOMPARE(scanOf("GB18030", "\xc0\xee").info.patientName, "李");
    QCOMPARE(scanOf(R"(\ISO 2022 IR 87)", "\x1b$BEDCf\x1b(B").info.patientName, "田中");
    const Scan undeclared = scanOf(nullptr, "M\xfcller");
    QCOMPARE(undeclared.info.patientName, "M\uFFFDller");
    QVERIFY(findingOf(undeclared, Finding::NameNotDecoded));
  }

  void copiesAreDropped() {
    DicomFixture fixture;
    const Folder folder;
    fixture.write(folder / "a");
    fs::copy(folder / "a", folder / "b");
    fs::resize_file(folder / "a/IM5", 2000);
    fixture.prefix = "new identifiers";
    fixture.syntax = EXS_BigEndianExplicit;
    fixture.write(folder / "c");
    const Scan scan = loadScan(folder.path());
    QCOMPARE(scan.identity, DicomFixture().load().identity);
    QCOMPARE(findingOf(scan, Finding::DuplicatesIgnored)->numbers[0], 55.0);
  }

  void twoPatientsAreNeverMerged() {
    for (const auto& tag : {std::pair(DCM_PatientID, "other"), std::pair(DCM_PatientName, "Other"),
                            std::pair(DCM_PatientBirthDate, "19500101")}) {
      const Folder folder;
      DicomFixture().write(folder.path());
      DicomFixture{.depths = evenDepths(10, 1, 28), .prefix = "B", .edit = withTags({tag})}.write(
          folder.path());
      const std::vector<Series> list = listSeries(folder.path());
      QCOMPARE(list.size(), 2U);
      QCOMPARE(list[0].size.z() * list[1].size.z(), 280);
      COMPARE_CODE(problemOfLoading(folder.path()), ChooseSeries);
      QCOMPARE(loadScan(folder / "B3").volume.grid().size.z(), 10);
    }
  }

  void acquisitionsAreSplit() {
    using Edit = std::function<void(DcmDataset&, int)>;
    const Edit numberedOn = [](DcmDataset& data, int n) {
      set(data, DCM_InstanceNumber, std::to_string(101 + n));
    };
    for (const auto& [edit, depths] :
         {std::pair(withTags({{DCM_AcquisitionNumber, "2"}}), evenDepths(28, 1)),
          std::pair(withTags({{DCM_AcquisitionNumber, "2"}}), evenDepths(28, 1, 0.5)),
          std::pair(withTags({{DCM_AcquisitionNumber, "2"}}), evenDepths(28, 1, 300)),
          std::pair(withTags({{DCM_ConvolutionKernel, "SOFT"}}), evenDepths(28, 1)),
          std::pair(withTags({{DCM_SeriesTime, "1415"}}), evenDepths(28, 1)),
          std::pair(numberedOn, evenDepths(28, -1, 27)), std::pair(numberedOn, evenDepths(28, 1, 10))}) {
      const Folder folder;
      const DicomFixture first;
      const DicomFixture second{.depths = depths, .store = dimmer, .prefix = "B", .edit = edit};
      first.write(folder.path());
      second.write(folder.path());
      QCOMPARE(listSeries(folder.path()).size(), 2U);
      const Scan scan = loadScan(folder / "B3");
      VERIFY_MARKER(scan, second.marker());
      QCOMPARE_LE(brightestIn(scan), 900);
      QCOMPARE(findingOf(scan, Finding::SeriesSplit)->numbers[1], 2.0);
      VERIFY_MARKER(loadScan(folder / "IM3"), first.marker());
    }
  }

  void acquisitionsThatCannotBeToldApartAreRefused() {
    const Folder folder;
    DicomFixture().write(folder.path());
    DicomFixture{.store = [](double, int) { return 7; }, .prefix = "B"}.write(folder.path());
    COMPARE_CODE(problemOfLoading(folder.path()), SamePosition);
  }

  void turnsOfASteppedTableStayOneVolume() {
    for (const int perTurn : {1, 4}) {
      const DicomFixture fixture{.edit = [=](DcmDataset& data, int n) {
        set(data, DCM_AcquisitionNumber, std::to_string(n / perTurn));
      }};
      const Scan scan = fixture.load();
      QCOMPARE(scan.volume.grid().size.z(), 28);
      QVERIFY(scan.findings.empty());
    }
  }

  void multiFrameFilesThatContinueEachOtherAreOneVolume() {
    const Folder folder;
    for (const int part : {0, 1, 2}) {
      DicomFixture{.depths = evenDepths(9, 1, 9 * part), .prefix = "part" + std::to_string(part)}
          .writeMultiFrame(folder / std::to_string(part), UID_EnhancedCTImageStorage);
    }
    QCOMPARE(loadScan(folder / "1").volume.grid().size.z(), 27);
  }

  void whatIsNoVolumeIsListedWithItsReason() {
    const Folder folder;
    const DicomFixture fixture;
    fixture.write(folder.path());
    DicomFixture{.depths = {0},
                 .prefix = "scout",
                 .edit = withTags({{DCM_ImageType, R"(ORIGINAL\PRIMARY\LOCALIZER)"}})}
        .write(folder.path());
    DicomFixture{.seriesUid = "1.2.3.5", .edit = withTags({{DCM_PerFrameFunctionalGroupsSequence, nullptr}})}
        .writeMultiFrame(folder / "run", UID_XRayAngiographicImageStorage);
    DicomFixture{
        .depths = {0},
        .seriesUid = "1.2.3.6",
        .prefix = "dose",
        .edit = withTags({{DCM_SOPClassUID, UID_XRayRadiationDoseSRStorage}, {DCM_PixelData, nullptr}})}
        .write(folder.path());
    const std::vector<Series> list = listSeries(folder.path());
    QCOMPARE(list.size(), 4U);
    QCOMPARE(list[0].size, Index3(48, 44, 28));
    QCOMPARE(list[0].info.description, "Spine 1.0");
    COMPARE_CODE(list[1].problem.value(), Localiser);
    COMPARE_CODE(list[2].problem.value(), Projection);
    COMPARE_CODE(list[3].problem.value(), NotAnImage);
    VERIFY_MARKER(loadScan(folder.path()), fixture.marker());
    COMPARE_CODE(problemOf([&] { loadScan(folder.path(), 2); }), Localiser);
    COMPARE_CODE(problemOf([&] { loadScan(folder.path(), 5); }), NoSuchSeries);

    const Thumbnail thumbnail = thumbnailOf(list[0], 48);
    QCOMPARE(std::pair(thumbnail.width, thumbnail.height), std::pair(48, 44));
    QCOMPARE(thumbnail.grey[(19 * 48) + 27], 255);
    QCOMPARE(thumbnail.grey[0], 0);
    QCOMPARE(thumbnailOf(list[2]).width, 128);
    QVERIFY(thumbnailOf(list[3]).grey.empty());
  }

  void aValueThatClaimsGigabytesIsNotAllocated() {
    using namespace std::string_literals;
    const Folder folder;
    // In implicit VR: a SOP class, and a patient's name of almost 4 GB.
    const fs::path file = writeFile(folder / "IM1", "\x08\0\x16\0\x1a\0\0\0"s + UID_CTImageStorage + '\0' +
                                                        "\x10\0\x10\0\0\0\0\xffName"s);
    const ParsedFile parsed = parseDicom(file);
    COMPARE_CODE(parsed.damage.value(), Truncated);
    QVERIFY(!parsed.content->getDataset()->tagExists(DCM_PatientName));
  }

  void aTruncatedSliceIsNamedWhereverItEnds() {
    const DicomFixture fixture{.depths = evenDepths(6, 1)};
    const Folder folder;
    fixture.write(folder.path());
    const std::string whole = readFile(folder / "IM2");
    const std::size_t seriesNamed = whole.rfind("1.2.3.4") + 8;
    for (std::size_t length = 132; length < whole.size(); length += length < 1100 ? 1 : 401) {
      writeFile(folder / "IM2", whole.substr(0, length));
      const std::vector<Series> list = listSeries(folder.path());
      COMPARE_CODE(list.back().problem.value(), Truncated);
      QCOMPARE(list.back().problem->file, folder / "IM2");
      // Until the file has named its series, all that is known is that a slice is missing.
      QCOMPARE(list.size(), length < seriesNamed ? 2U : 1U);
      if (list.size() == 2) QCOMPARE(list[0].findings.size(), 2U);
    }
  }

  void aSoundSeriesDoesNotStandInForADamagedOne() {
    const Folder folder;
    DicomFixture().write(folder.path());
    DicomFixture{.seriesUid = "1.2.3.5", .prefix = "B"}.write(folder.path());
    fs::resize_file(folder / "B5", 2000);
    COMPARE_CODE(problemOfLoading(folder.path()), ChooseSeries);
  }

  void nothingToOpen() {
    const Folder folder;
    COMPARE_CODE(problemOfLoading(folder / "absent"), NotFound);
    COMPARE_CODE(problemOfLoading(folder.path()), NoScan);
    COMPARE_CODE(problemOfLoading(writeFile(folder / "notes.txt", "text")), NoScan);
    COMPARE_CODE(DicomFixture{.depths = {0}}.problem(), SingleSlice);
  }

  void identityTellsScansApart() {
    const std::string identity = DicomFixture().load().identity;
    QCOMPARE_NE(DicomFixture{.store = dimmer}.load().identity, identity);
    QCOMPARE_NE(DicomFixture{.origin = Vec3::Zero()}.load().identity, identity);
    QCOMPARE_NE(DicomFixture{.edit = withTags({{DCM_PatientID, "other"}})}.load().identity, identity);
  }

  void loadingCanBeCancelled() {
    const Folder folder;
    DicomFixture().write(folder.path());
    std::stop_source source;
    const Work work{.stop = source.get_token(), .progress = [&](double done) {
                      if (done > 0.3) source.request_stop();
                    }};
    QVERIFY_THROWS_EXCEPTION(Cancelled, loadScan(folder.path(), {}, work));
  }

  void realFolders() {
    SKIP_WITHOUT_REAL_SCANS();
    const fs::path samples = realScans() / "dicom-samples";
    for (const char* index :
         {"DICOMDIR", "DICOMDIR-bigEnd", "DICOMDIR-empty.dcm", "DICOMDIR-implicit", "DICOMDIR-nooffset"}) {
      const std::vector<Series> list = listSeries(samples / "dicomdir" / index);
      QCOMPARE(list.size(), 13U);
      QCOMPARE(loadSeries(list[1]).volume.grid().size, Index3(16, 16, 5));
    }
    COMPARE_CODE(problemOfLoading(samples / "not-a-volume"), SamePosition);
    for (const Series& series : listSeries(samples / "charsets")) {
      QVERIFY(series.info.patientName.find("\uFFFD") == std::string::npos);
    }
  }
};

}  // namespace endplate::test

QTEST_GUILESS_MAIN(endplate::test::DicomFolderTest)
#include "dicom_folder_test.moc"
