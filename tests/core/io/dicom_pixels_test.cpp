#include <QCryptographicHash>

#include "core/io/dicom/dataset_writer.h"
#include "core/io/dicom/frame_reader.h"
#include "core/io/dicom/pixel_values.h"
#include "core/io/files/input_file.h"
#include "core/volume/sampling.h"
#include "tests/core/io/support/dicom_fixture.h"
#include "tests/support/real_scans.h"

namespace endplate::test {
namespace {

/// Against `expected` for a marker height from 0 to 1.
double largestError(const Scan& scan, const DicomFixture& fixture,
                    const std::function<double(double)>& expected) {
  double largest = 0;
  forEachVoxel(scan.volume.grid(), [&](int i, int j, int k) {
    const double value =
        std::visit([&](const auto& image) -> double { return image(i, j, k); }, scan.volume.image);
    const double error =
        std::abs(value - expected(markerAt(scan.volume.grid().toWorld(Vec3(i, j, k)) - fixture.marker())));
    largest = std::max(largest, std::isnan(error) ? INFINITY : error);
  });
  return largest;
}

auto linear(double base, double height) {
  return [=](double share) { return base + (height * share); };
}

auto storing(double base, double height) {
  return [=](double share, int) { return static_cast<int>(std::lround(base + (height * share))); };
}

/// Runs one of DCMTK's encoders, none of which shares code with the decoders under test.
void transcode(const QString& command, const fs::path& from, const fs::path& to) {
  std::vector<std::string> arguments;
  for (const QString& word : command.split(' ').sliced(1)) arguments.push_back(word.toStdString());
  arguments.insert(arguments.end(), {from.string(), to.string()});
  runTool(DCMTK_TOOLS "/" + command.section(' ', 0, 0).toStdString(), arguments);
}

/// Without padding, inversion or rescale.
std::vector<std::int32_t> storedValuesOf(const fs::path& path) {
  const std::shared_ptr<const DicomFile> file = readDicomFile(path);
  PixelFormat format = file->format;
  format.padding.reset();
  format.lowIsWhite = false;
  std::vector<std::int32_t> stored;
  std::vector<float> values(format.pixelCount());
  for (const Frame& frame : file->frames) {
    toValues(FrameReader().read({.file = file, .frame = &frame}), format, {}, values);
    stored.insert(stored.end(), values.begin(), values.end());
  }
  return stored;
}

double correlation(const std::vector<std::int32_t>& one, const std::vector<std::int32_t>& other) {
  const auto centred = [](const std::vector<std::int32_t>& values) -> Eigen::VectorXd {
    const Eigen::ArrayXd array = Eigen::ArrayXi::Map(values.data(), std::ssize(values)).cast<double>();
    return (array - array.mean()).matrix().normalized();
  };
  return one.size() == other.size() ? centred(one).dot(centred(other)) : 0;
}

}  // namespace

class DicomPixelsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void plainTransferSyntaxes() {
    const std::string identity = DicomFixture().load().identity;
    for (const E_TransferSyntax syntax :
         {EXS_LittleEndianImplicit, EXS_BigEndianExplicit, EXS_DeflatedLittleEndianExplicit}) {
      QCOMPARE(DicomFixture{.syntax = syntax}.load().identity, identity);
    }
    for (const E_TransferSyntax syntax :
         {EXS_LittleEndianImplicit, EXS_LittleEndianExplicit, EXS_BigEndianExplicit}) {
      QCOMPARE((DicomFixture{.syntax = syntax, .preamble = false}.load().identity), identity);
    }
  }

  void codecs_data() {
    QTest::addColumn<QString>("command");
    QTest::addColumn<int>("bits");
    QTest::addColumn<double>("tolerance");
    for (const int bits : {8, 16}) {
      for (const char* command :
           {"dcmconv +tb", "dcmconv +td", "dcmcrle", "dcmcjpeg +e1", "dcmcjpeg +el +sv 6", "dcmcjpls",
            "dcmcjpls +fs 1 -ot", "dcmcjpeg +e1 +fs 1 -ot"}) {
        QTest::addRow("%s, %d bits", command, bits) << command << bits << 0.51;
      }
    }
    QTest::newRow("near-lossless JPEG-LS") << "dcmcjpls +en +md 1 +un" << 16 << 1.51;
    QTest::newRow("baseline JPEG") << "dcmcjpeg +eb +q 100" << 8 << 2.6;
    QTest::newRow("extended JPEG") << "dcmcjpeg +ee +q 100" << 16 << 2.6;
  }

  void codecs() {
    QFETCH(QString, command);
    QFETCH(int, bits);
    QFETCH(double, tolerance);
    // From zero, or the lossy encoder would shift the values without adjusting a multi-frame file's rescale.
    const double height = bits == 8 ? 250 : 4000;
    DicomFixture fixture{.store = storing(0, height), .bitsAllocated = bits};
    if (bits == 16) fixture.edit = withTags({{DCM_BitsStored, "12"}, {DCM_HighBit, "11"}});
    const Folder folder;
    fixture.writeMultiFrame(folder / "plain/volume", UID_EnhancedCTImageStorage);
    transcode(command, folder / "plain/volume", folder / "volume");
    const Scan scan = loadScan(folder / "volume");
    QCOMPARE_LE(largestError(scan, fixture, linear(-1024, height)), tolerance);
    QCOMPARE(findingOf(scan, ScanFinding::Code::LossyCompression) != nullptr, tolerance > 1);
    if (tolerance < 1) VERIFY_MARKER(scan, fixture.marker());
  }

  void jpeg2000() {
    DicomFixture fixture{.syntax = EXS_JPEG2000LosslessOnly};
    fixture.edit = [&](DcmDataset& data, int n) {
      putFragment(data, fixture.syntax, jpeg2000Of(fixture, n, n % 2 == 0 ? ".j2k" : ".jp2"));
    };
    const Scan scan = fixture.load();
    VERIFY_MARKER(scan, fixture.marker());
    QCOMPARE(scan.identity, DicomFixture().load().identity);
  }

  void storedBitsAreMaskedAndSigned() {
    for (const int bits : {8, 10, 12, 15, 16}) {
      for (const bool isSigned : {false, true}) {
        const int range = (1 << bits) - 2;
        const int lowest = isSigned ? -range / 2 : 0;
        const int shift = bits == 10 ? 3 : 0;
        const int used = ((1 << bits) - 1) << shift;
        DicomFixture fixture;
        fixture.store = [=](double share, int n) {
          return ((storing(lowest, range)(share, n) << shift) & used) | (0xa5a5 & ~used);
        };
        fixture.edit = [=](DcmDataset& data, int n) {
          withTags({{DCM_RescaleSlope, nullptr},
                    {DCM_RescaleIntercept, nullptr},
                    {DCM_PixelRepresentation, isSigned ? "1" : "0"}})(data, n);
          set(data, DCM_BitsStored, std::to_string(bits));
          set(data, DCM_HighBit, std::to_string(bits - 1 + shift));
        };
        const Scan scan = fixture.load();
        QCOMPARE_LE(largestError(scan, fixture, linear(lowest, range)), 0.51);
        QCOMPARE(std::holds_alternative<Image<float>>(scan.volume.image), bits == 16 && !isSigned);
        VERIFY_MARKER(scan, fixture.marker());
      }
    }
  }

  void slopeMayDifferPerSlice() {
    const auto slopeOf = [](int n) { return n < 20 ? 1.0 + (n % 3) : 0.25; };
    const DicomFixture fixture{
        .store = [&](double share, int n) { return storing(1200 / slopeOf(n), 2000 / slopeOf(n))(share, n); },
        .edit = [&](DcmDataset& data,
                    int n) { set(data, DCM_RescaleSlope, QString::number(slopeOf(n)).toStdString()); }};
    const Scan scan = fixture.load();
    QCOMPARE_LE(largestError(scan, fixture, linear(176, 2000)), 1.51);
    VERIFY_MARKER(scan, fixture.marker());
  }

  void rescaleMayDifferPerFrame() {
    const DicomFixture fixture{.store = [](double share, int n) { return storing(100 * n, 2000)(share, n); },
                               .edit =
                                   [](DcmDataset& data, int) {
                                     for (int n = 0; n < 28; ++n) {
                                       set(itemIn(itemIn(data, DCM_PerFrameFunctionalGroupsSequence, n),
                                                  DCM_PixelValueTransformationSequence),
                                           DCM_RescaleIntercept, std::to_string(-100 * n));
                                     }
                                   }};
    const Folder folder;
    fixture.writeMultiFrame(folder / "volume", UID_EnhancedCTImageStorage);
    QCOMPARE_LE(largestError(loadScan(folder / "volume"), fixture, linear(0, 2000)), 0.51);
  }

  void rescaledValuesMayLeaveSixteenBits() {
    const DicomFixture fixture{.edit = withTags({{DCM_RescaleSlope, "+2.0E1 "}})};
    QCOMPARE_LE(largestError(fixture.load(), fixture, linear((20 * 1024) - 1024, 40000)), 10.1);
  }

  void monochrome1MakesBoneBright() {
    DicomFixture fixture{
        .store = storing(4095 - 1024, -2000),
        .edit = withTags(
            {{DCM_PhotometricInterpretation, "MONOCHROME1"}, {DCM_BitsStored, "12"}, {DCM_HighBit, "11"}})};
    const Scan scan = fixture.load();
    QCOMPARE_LE(largestError(scan, fixture, linear(0, 2000)), 0.51);
    QVERIFY(findingOf(scan, ScanFinding::Code::Inverted));
    fixture.edit = withTags({{DCM_PhotometricInterpretation, "MONOCHROME1"},
                             {DCM_RescaleSlope, "-1"},
                             {DCM_RescaleIntercept, "3071"}});
    QCOMPARE_LE(largestError(fixture.load(), fixture, linear(0, 2000)), 0.51);
  }

  void paddingIsNoData() {
    for (const char* slope : {"1", "0.5"}) {
      const DicomFixture fixture{
          .store = [](double share,
                      int n) { return share < 1e-6 ? -2000 - (n % 2) : storing(1024, 2000)(share, n); },
          .edit =
              [=](DcmDataset& data, int n) {
                withTags({{DCM_PixelRepresentation, "1"}, {DCM_RescaleSlope, slope}})(data, n);
                data.putAndInsertUint16(DcmTag(DCM_PixelPaddingValue, EVR_US), 65536 - 2000);
                data.putAndInsertSint16(DcmTag(DCM_PixelPaddingRangeLimit, EVR_SS), -2001);
              }};
      const Scan scan = fixture.load();
      QVERIFY(!hasData(valueAt(scan.volume, fixture.position(0))) &&
              !hasData(valueAt(scan.volume, fixture.position(1))));
      VERIFY_MARKER(scan, fixture.marker());
    }
  }

  void aHeaderThatDoesNotFitItsPixelsIsRefused() {
    COMPARE_CODE(DicomFixture{.edit = withTags({{DCM_Rows, "4400"}})}.problem(), Truncated);
    COMPARE_CODE(DicomFixture{.edit = withTags({{DCM_NumberOfFrames, "2000"}})}.problem(), Truncated);
    COMPARE_CODE(DicomFixture{.edit = withTags({{DCM_Columns, "24"}})}.problem(), Corrupt);
    COMPARE_CODE(DicomFixture{.edit = withTags({{DCM_Rows, "60000"}, {DCM_Columns, "60000"}})}.problem(),
                 TooLarge);
    COMPARE_CODE(DicomFixture{.edit = withTags({{DCM_SamplesPerPixel, "3"}})}.problem(), UnsupportedPixels);
    COMPARE_CODE(DicomFixture{.edit = withTags({{DCM_RescaleSlope, "0"}})}.problem(), Corrupt);
  }

  void anUnsupportedCodecIsNamed() {
    const Problem problem = DicomFixture{
        .syntax = EXS_JPEGXLLossless, .edit = [](DcmDataset& data, int) {
          putFragment(data, EXS_JPEGXLLossless, "anything");
        }}.problem();
    COMPARE_CODE(problem, UnsupportedCodec);
    QCOMPARE(problem.detail, "JPEGXLLossless");
  }

  void compressedDataThatEndsEarlyOrHasAnotherSizeIsRefused() {
    const DicomFixture plain{.depths = {0, 1}};
    const Folder folder;
    plain.write(folder.path());
    for (const auto& [command, syntax] :
         {std::pair("dcmcrle", EXS_RLELossless), std::pair("dcmcjpeg", EXS_JPEGProcess14SV1),
          std::pair("dcmcjpls", EXS_JPEGLSLossless), std::pair("", EXS_JPEG2000LosslessOnly)}) {
      std::string data = jpeg2000Of(plain, 0, ".j2k");
      if (*command != 0) {
        transcode(command, folder / "IM0", folder / "packed");
        const Chunk chunk = readDicomFile(folder / "packed")->frames.at(0).chunks.at(0);
        data = readFile(folder / "packed").substr(chunk.offset, chunk.length);
      }
      DicomFixture fixture{.depths = {0, 1}, .syntax = syntax};
      fixture.edit = [&](DcmDataset& dataset, int n) {
        putFragment(dataset, fixture.syntax, n == 0 ? data : data.substr(0, data.size() * 3 / 4));
      };
      COMPARE_CODE(fixture.problem(), Corrupt);
      QCOMPARE(fixture.problem().file.filename(), "IM1");
      fixture.rows = 45;
      COMPARE_CODE(fixture.problem(), Corrupt);
      QCOMPARE(fixture.problem().file.filename(), "IM0");
    }
  }

  void everySampleDecodesToItsChecksum() {
    SKIP_WITHOUT_REAL_SCANS();
    const fs::path folder = realScans() / "dicom-samples";
    const std::vector<std::int32_t> original = storedValuesOf(folder / "transfer-syntaxes/CTImage.dcm");
    int exact = 0;
    int close = 0;
    for (const QByteArray& line :
         QByteArray::fromStdString(readFile(folder / "EXPECTED.tsv")).split('\n').sliced(1)) {
      const QByteArrayList cells = line.split('\t');
      if (cells.size() < 7 || cells[6].isEmpty()) continue;
      const fs::path path = folder / cells[0].toStdString();
      const std::vector<std::int32_t> stored = storedValuesOf(path);
      if (QCryptographicHash::hash(bytesOf(std::span(stored)), QCryptographicHash::Md5).toHex() == cells[6]) {
        ++exact;
      } else if (stored.empty()) {
        QVERIFY(readDicomFile(path)->problem);
        qInfo() << "Refused:" << cells[0];
      } else {
        QVERIFY2(readDicomFile(path)->lossy, cells[0].data());
        const bool isTwin = cells[0].startsWith("multiframe/CT0012");
        const double likeness = correlation(
            stored, isTwin ? storedValuesOf(folder / "multiframe/eCT_Supplemental.dcm") : original);
        QVERIFY2(likeness > 0.999, (cells[0] + ' ' + QByteArray::number(likeness)).data());
        ++close;
      }
    }
    qInfo() << exact << "exact," << close << "lossy and close";
    QCOMPARE_GE(exact, 80);
  }

  void aLegacyConvertedFileEqualsItsSlices() {
    SKIP_WITHOUT_REAL_SCANS();
    const fs::path folder = realScans() / "dicom-samples/multiframe/legacy-converted-23x38x3";
    const Scan slices = loadScan(folder / "IMG0002.dcm");
    const Scan frames = loadScan(folder / "mf.dcm");
    QVERIFY(slices.volume.grid() == frames.volume.grid());
    QVERIFY(std::ranges::equal(std::get<0>(slices.volume.image).voxels(),
                               std::get<0>(frames.volume.image).voxels()));
  }
};

}  // namespace endplate::test

QTEST_GUILESS_MAIN(endplate::test::DicomPixelsTest)
#include "dicom_pixels_test.moc"
