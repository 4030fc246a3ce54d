#include "core/io/image_files.h"

#include "core/volume/sampling.h"
#include "tests/core/io/support/image_fixture.h"
#include "tests/support/real_scans.h"

namespace endplate::test {
namespace {

using Finding = ScanFinding::Code;

Scan load(const char* name, const std::string& bytes) {
  const Folder folder;
  return loadScan(writeFile(folder / name, bytes));
}

Problem refusal(const char* name, const std::string& bytes) {
  return problemOf([&] { load(name, bytes); });
}

ImageFixture oblique() {
  return {.steps = rotationAbout(Vec3(1, 2, 3), 40) * Vec3(0.8, -0.9, 1.1).asDiagonal()};
}

/// Gives a header the qform of `fixture`.
void addQform(std::string& header, const ImageFixture& fixture) {
  const Vec3 toRas(-1, -1, 1);
  Mat3 rotation = toRas.asDiagonal() * fixture.steps.colwise().normalized();
  const float handedness = rotation.determinant() < 0 ? -1 : 1;
  rotation.col(2) *= handedness;
  const Eigen::Quaterniond quaternion(rotation);
  const Eigen::Vector3f bcd = (quaternion.vec() * (quaternion.w() < 0 ? -1 : 1)).cast<float>();
  const Eigen::Vector3f offset = fixture.origin.cwiseProduct(toRas).cast<float>();
  poke<short>(header, kFormCodes, {1});
  poke<float>(header, kPixdim, {handedness});
  poke<float>(header, kQuaternion, {bcd[0], bcd[1], bcd[2], offset[0], offset[1], offset[2]});
}

}  // namespace

class ImageFilesTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void everyAxisOrderAndHandedness() {
    std::array order = {0, 1, 2};
    for (bool more = true; more; more = std::ranges::next_permutation(order).found) {
      for (unsigned flips = 0; flips < 8; ++flips) {
        ImageFixture fixture{.steps = Mat3::Zero()};
        for (unsigned n = 0; n < 3; ++n)
          fixture.steps(order.at(n), n) = (0.8 + (0.1 * n)) * ((flips >> n) % 2 == 0 ? 1 : -1);
        const std::string voxels = fixture.voxels<short>();
        for (const auto& [name, header] :
             {std::pair("a.nii", fixture.niftiHeader()), std::pair("a.nrrd", fixture.nrrdHeader()),
              std::pair("a.mha", fixture.metaHeader())}) {
          const Scan scan = load(name, header + voxels);
          VERIFY_MARKER(scan, fixture.marker());
          QVERIFY(scan.findings.empty());
        }
      }
    }
  }

  void shearIsResampled() {
    ImageFixture fixture = oblique();
    fixture.steps.col(2) += 0.4 * fixture.steps.col(1);
    const Scan scan = load("a.nii", fixture.niftiHeader() + fixture.voxels<short>());
    VERIFY_MARKER(scan, fixture.marker());
    QVERIFY(scan.volume.grid().direction.isUnitary());
    QVERIFY(findingOf(scan, Finding::GantryTilt));
  }

  void niftiTypesAndScaling() {
    const ImageFixture fixture = oblique();
    const auto check = [&](short datatype, const std::string& voxels, float slope, float intercept,
                           bool isFloat) {
      std::string header = fixture.niftiHeader();
      poke<short>(header, kDatatype, {datatype});
      poke<float>(header, kSlope, {slope, intercept});
      poke<short>(header, kDim, {4});
      const Scan scan = load("A.NII.GZ", gzipped(header) + gzipped(voxels));
      VERIFY_MARKER(scan, fixture.marker());
      QCOMPARE(valueAt(scan.volume, scan.volume.grid().origin), -1000.0F);
      QCOMPARE(std::holds_alternative<Image<float>>(scan.volume.image), isFloat);
    };
    check(2, fixture.voxels<std::uint8_t>(0, 255), 10, -1000, false);
    check(4, fixture.voxels<short>(), NAN, NAN, false);
    check(4, fixture.voxels<short>(-2000, 6000), 0.5, 0, true);
    check(512, fixture.voxels<std::uint16_t>(24, 60000), 1, -1024, true);
    check(8, fixture.voxels<std::int32_t>(), 0, 55, false);
    check(16, fixture.voxels<float>(), 1, 0, true);
    check(64, fixture.voxels<double>(), 1, 0, true);
  }

  void niftiLayouts() {
    const ImageFixture fixture = oblique();
    std::string header = fixture.niftiHeader();
    for (const auto& [first, end, width] :
         {std::array{0, 4, 4}, {40, 56, 2}, {70, 74, 2}, {76, 120, 4}, {252, 256, 2}, {256, 328, 4}}) {
      for (int at = first; at < end; at += width) std::reverse(&header[at], &header[at + width]);
    }
    VERIFY_MARKER(load("big-endian.nii", header + fixture.voxels<short>(-1000, 3000, true)),
                  fixture.marker());

    header = fixture.niftiHeader();
    poke<float>(header, kVoxOffset, {0});
    poke<char>(header, kMagic, {'n', 'i', '1'});
    const Folder folder;
    writeFile(folder / "pair.img", fixture.voxels<short>());
    VERIFY_MARKER(loadScan(writeFile(folder / "pair.hdr", header)), fixture.marker());
    QCOMPARE(thumbnailOf(listSeries(folder.path()).at(0), 100).width, 99);

    header = ImageFixture{.steps = fixture.steps / 1000, .origin = fixture.origin / 1000}.niftiHeader();
    poke<char>(header, kUnits, {1});
    VERIFY_MARKER(load("metres.nii", header + fixture.voxels<short>()), fixture.marker());
  }

  void qformAndSform() {
    const ImageFixture fixture = oblique();
    const std::string voxels = fixture.voxels<short>();
    std::string header = fixture.niftiHeader();
    addQform(header, fixture);
    QVERIFY(load("both.nii", header + voxels).findings.empty());

    std::string disagreeing = header;
    addQform(disagreeing, {.steps = fixture.steps, .origin = fixture.origin + Vec3(3, 4, 0)});
    const Scan bySform = load("a.nii", disagreeing + voxels);
    VERIFY_MARKER(bySform, fixture.marker());
    QCOMPARE_LT(std::abs(findingOf(bySform, Finding::SformOverQform)->numbers[0] - 5), 0.01);

    poke<float>(header, kSrow, {0, 0, 0, 0});
    const Scan byQform = load("a.nii", header + voxels);
    VERIFY_MARKER(byQform, fixture.marker());
    QVERIFY(findingOf(byQform, Finding::QformOverSform));

    poke<float>(header, kPixdim, {1, 0});
    COMPARE_CODE(refusal("no-spacing.nii", header + voxels), BadGeometry);
    poke<short>(header, kFormCodes, {0, 0});
    COMPARE_CODE(refusal("neither.nii", header + voxels), MissingGeometry);
  }

  void nrrdLayouts() {
    const ImageFixture fixture = oblique();
    const std::string voxels = fixture.voxels<short>();
    const std::string header = fixture.nrrdHeader();
    const std::string withList =
        replaced(replaced(replaced(header, "dimension: 3", "dimension: 4"), "sizes:", "sizes: 1"),
                 "directions:", "directions: none");
    for (const std::string& bytes : {fixture.nrrdHeader("right-anterior-superior") + voxels,
                                     fixture.nrrdHeader("left-anterior-superior") + voxels,
                                     replaced(header, "raw", "gzip") + gzipped(voxels),
                                     replaced(header, "\n", "\r\n") + voxels, withList + voxels,
                                     replaced(replaced(header, "little", "big"), "short", "float") +
                                         fixture.voxels<float>(0, 1, true)}) {
      VERIFY_MARKER(load("a.nrrd", bytes), fixture.marker());
    }
    const Folder folder;
    writeFile(folder / "voxel data.raw", "skipped" + voxels);
    for (const std::string skip : {"7", "-1"}) {
      VERIFY_MARKER(loadScan(writeFile(
                        folder / "a.nhdr",
                        replaced(header, "\n\n", "\nbyte skip: " + skip + "\ndata file: voxel data.raw\n"))),
                    fixture.marker());
    }
    COMPARE_CODE(refusal("a.nrrd", replaced(withList, "sizes: 1", "sizes: 2") + voxels + voxels),
                 FourDimensions);
    COMPARE_CODE(
        refusal("a.nrrd", "NRRD0004\ntype: uchar\ndimension: 3\nsizes: 2 2 2\nencoding: raw\n\n12345678"),
        MissingGeometry);
    COMPARE_CODE(refusal("a.nrrd", "something else"), Corrupt);
  }

  void metaImageLayouts() {
    const ImageFixture fixture = oblique();
    const std::string voxels = fixture.voxels<short>();
    const std::string header = fixture.metaHeader();
    const std::string zlib = qCompress(QByteArray::fromStdString(voxels)).sliced(4).toStdString();
    for (const std::string& bytes :
         {replaced(header, "CompressedData = False", "CompressedData = True") + zlib,
          replaced(header, "\n", "\r\n") + voxels,
          replaced(header, "MSB = False", "MSB = True") + fixture.voxels<short>(-1000, 3000, true)}) {
      VERIFY_MARKER(load("a.mha", bytes), fixture.marker());
    }
    const Folder folder;
    const fs::path detached =
        writeFile(folder / "a.mhd",
                  replaced(header, "ElementDataFile = LOCAL", "HeaderSize = -1\nElementDataFile = a.raw"));
    QCOMPARE(problemOfLoading(detached).file, folder / "a.raw");
    writeFile(folder / "a.raw", "skipped" + voxels);
    VERIFY_MARKER(loadScan(detached), fixture.marker());

    QVERIFY(findingOf(load("a.mha", replaced(header, "TransformMatrix", "Comment") + voxels),
                      Finding::OrientationAssumed));
    COMPARE_CODE(refusal("a.mha", replaced(header, "ElementSpacing", "Comment") + voxels), MissingGeometry);
    COMPARE_CODE(refusal("a.mha", "something else"), Corrupt);
    COMPARE_CODE(refusal("a.mha", replaced(header, "NDims = 3", "NDims = 237") + voxels), Corrupt);
  }

  void damageAndExcessAreRefused() {
    const ImageFixture fixture;
    const std::string voxels = fixture.voxels<short>();
    const std::string nifti = fixture.niftiHeader() + voxels;
    COMPARE_CODE(refusal("a.nii", nifti.substr(0, nifti.size() - 1)), Truncated);
    COMPARE_CODE(refusal("a.nrrd", fixture.nrrdHeader() + voxels.substr(1)), Truncated);
    COMPARE_CODE(refusal("a.mha", fixture.metaHeader() + voxels.substr(1)), Truncated);
    std::string packed = gzipped(nifti);
    COMPARE_CODE(refusal("a.nii.gz", packed.substr(0, packed.size() - 3)), Truncated);
    ++packed[packed.size() - 6];
    COMPARE_CODE(refusal("a.nii.gz", packed), Corrupt);

    const auto claiming = [&](std::initializer_list<short> dim) {
      std::string bytes = nifti;
      poke(bytes, kDim, dim);
      return refusal("a.nii.gz", gzipped(bytes));
    };
    COMPARE_CODE(claiming({3, 1024, 1024, 2048}), Truncated);
    COMPARE_CODE(claiming({3, 2048, 2048, 2048}), TooLarge);
    COMPARE_CODE(claiming({4, 40, 36, 15, 2}), FourDimensions);
    COMPARE_CODE(claiming({2, 40, 36}), SingleSlice);
    COMPARE_CODE(claiming({3, 40, -36, 30}), Corrupt);
  }

  void aWrittenVolumeComesBackWithItsGaps() {
    const ImageFixture fixture = oblique();
    Scan scan = load("a.nii", fixture.niftiHeader() + fixture.voxels<short>());
    auto& image = std::get<0>(scan.volume.image);
    std::fill(&image(0, 0, 2), &image(0, 0, 4), kNoData<short>);
    scan.info.synthetic = true;
    const Folder folder;
    for (const char* name : {"a.nii", "a.nii.gz"}) {
      writeNifti(scan, folder / name);
      const Scan back = loadScan(folder / name);
      VERIFY_MARKER(back, fixture.marker());
      QVERIFY(std::ranges::equal(std::get<0>(back.volume.image).voxels(), image.voxels()));
      QCOMPARE(back.volume.gaps.at(0).count, 2);
      QCOMPARE(back.findings.size(), 1U);
      QVERIFY(back.info.synthetic);
    }
  }

  void aLargeFileIsOneSoundGzipMember() {
    LabelImage labels(Grid{.size = {330, 330, 330}}, 0);
    forEachVoxel(IndexBox{.first = {9, 9, 300}, .end = {99, 99, 330}},
                 [&](int i, int j, int k) { labels(i, j, k) = (i * j + k) % 256; });
    const Folder folder;
    writeNifti(labels, folder / "a.nii.gz");
    // For a file of several members, gzip would list the length of the last alone.
    QVERIFY(runTool("gzip", {"-l", folder / "a.nii.gz"}).find(std::to_string(352 + labels.voxels().size())) !=
            std::string::npos);
    runTool("gzip", {"-d", folder / "a.nii.gz"});
    QVERIFY(std::ranges::equal(readLabelImage(folder / "a.nii").voxels(), labels.voxels()));
  }

  void labelsMustBeLabels() {
    const ImageFixture fixture;
    const Folder folder;
    COMPARE_CODE(
        problemOf([&] {
          readLabelImage(writeFile(folder / "a.nii", fixture.niftiHeader() + fixture.voxels<short>()));
        }),
        NotLabels);
  }

  void aRealMaskLiesOnItsSeriesBone() {
    SKIP_WITHOUT_REAL_SCANS();
    const Scan scan = loadScan(realScans() / "validation/lidc-0001/dicom");
    const LabelImage labels = readLabelImage(realScans() / "validation/lidc-0001/vertebrae.nii.gz");
    double sum = 0;
    double count = 0;
    forEachVoxel(labels.grid(), [&](int i, int j, int k) {
      if (labels(i, j, k) == 0) return;
      sum += valueAt(scan.volume, labels.grid().toWorld(Vec3(i, j, k)));
      ++count;
    });
    QCOMPARE_GT(sum / count, 200.0);
  }
};

}  // namespace endplate::test

QTEST_GUILESS_MAIN(endplate::test::ImageFilesTest)
#include "image_files_test.moc"
