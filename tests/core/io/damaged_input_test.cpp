#include <random>

#include "core/io/dicom/dataset_writer.h"
#include "core/io/export.h"
#include "core/io/review_store.h"
#include "tests/core/io/fuzz/read_anything.h"
#include "tests/core/io/support/dicom_fixture.h"
#include "tests/core/io/support/image_fixture.h"

namespace endplate::test {
namespace {

using enum InputKind;

std::string input(InputKind kind, const std::string& bytes) { return static_cast<char>(kind) + bytes; }

void addDicom(std::vector<std::string>& seeds) {
  const Folder folder;
  DicomFixture fixture{
      .columns = 16,
      .rows = 10,
      .depths = {0, 1, 2, 4.5},
      .drift = {0, 0.3, 0},
      .edit = withTags({{DCM_SpecificCharacterSet, "ISO_IR 100"}, {DCM_PatientName, "M\xfcller"}})};
  for (const E_TransferSyntax syntax : {EXS_LittleEndianImplicit, EXS_BigEndianExplicit,
                                        EXS_DeflatedLittleEndianExplicit, EXS_LittleEndianExplicit}) {
    fixture.syntax = syntax;
    fixture.write(folder.path());
    std::string files = readFile(folder / "IM0");
    for (int n = 1; n < 4; ++n) files += std::string(kNextFile) + readFile(fixture.file(folder.path(), n));
    seeds.push_back(input(Dicom, files));
  }
  fixture.writeMultiFrame(folder / "frames", UID_EnhancedCTImageStorage, true);
  for (const std::string tool : {"dcmconv", "dcmcrle", "dcmcjpeg", "dcmcjpls"}) {
    runTool(DCMTK_TOOLS "/" + tool, {folder / "frames", folder / "packed"});
    seeds.push_back(input(Dicom, readFile(folder / "packed")));
  }
  fixture.syntax = EXS_JPEG2000LosslessOnly;
  fixture.edit = [&](DcmDataset& data, int n) {
    putFragment(data, fixture.syntax, jpeg2000Of(fixture, n, ".j2k"));
  };
  fixture.write(folder.path());
  seeds.push_back(input(Dicom, readFile(folder / "IM0") + std::string(kNextFile) + readFile(folder / "IM1")));
}

/// One small, sound input of every kind.
std::vector<std::string> soundInputs() {
  const ImageFixture image{.size = {4, 3, 2}};
  const std::string voxels = image.voxels<short>();
  std::vector seeds = {input(Nifti, image.niftiHeader() + voxels),
                       input(Nifti, gzipped(image.niftiHeader() + voxels)),
                       input(Nrrd, image.nrrdHeader() + voxels),
                       input(MetaImage, image.metaHeader() + voxels),
                       input(Points, "# CoordinateSystem = 0\n# columns = id,x,y,z,label\n7,1,2,3,\"C4\"\n"),
                       input(Positions, "*a1\x02*a2\x02*a3\x02*a4\x02\x34\x61\x36\x02*a7\x02")};
  addDicom(seeds);
  const Folder folder;
  const Scan scan{.volume = {.image = Image<float>(Grid{.size = {2, 2, 2}, .origin = Vec3::Constant(-49)})}};
  const Spine spine = twoVertebrae(Vec3::Zero());
  using enum ExportFormat;
  for (const fs::path& file : exportResults({.scan = scan, .spine = spine}, folder.path(),
                                            {.formats = {Json, SlicerMarkups, VerseJson, Csv}})) {
    seeds.push_back(input(Points, readFile(file)));
  }
  endplate::Review review = fullReview();
  for (Spine* part : {&review.predicted, &review.spine}) {
    for (Vertebra& vertebra : part->vertebrae)
      vertebra.mask = std::make_shared<Mask>(Grid{.size = {3, 3, 3}}, kMaskOutside);
  }
  writeReviewFile(review, "scan", folder / "review");
  const std::string bytes = readFile(folder / "review");
  seeds.push_back(input(InputKind::Review, bytes.substr(0, bytes.size() - 32)));
  return seeds;
}

}  // namespace

/// A short, seeded run of the fuzz target. With ENDPLATE_FUZZ_SEEDS set, it also writes the fuzzer's seeds
/// there.
class DamagedInputTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void damageIsRefusedOrHarmless() {
    const Folder scratch;
    const fs::path seedFolder = qEnvironmentVariable("ENDPLATE_FUZZ_SEEDS").toStdU16String();
    std::mt19937 random(1);  // NOLINT(*-random-generator-seed)
    int number = 0;
    for (const std::string& sound : soundInputs()) {
      QVERIFY2(readAnything(sound, scratch.path()), qPrintable(QString::number(number)));
      if (!seedFolder.empty()) writeFile(seedFolder / std::to_string(number), sound);
      ++number;
      int refused = 0;
      for (int round = 0; round < 100; ++round) {
        std::string damaged = sound;
        for (int change = 0; change <= round % 8; ++change)
          damaged[1 + (random() % (sound.size() - 1))] = static_cast<char>(random());
        if (round % 10 == 0) damaged.resize(1 + (random() % sound.size()));
        refused += readAnything(damaged, scratch.path()) ? 0 : 1;
      }
      QCOMPARE_GT(refused, 0);
    }
  }
};

}  // namespace endplate::test

QTEST_GUILESS_MAIN(endplate::test::DamagedInputTest)
#include "damaged_input_test.moc"
