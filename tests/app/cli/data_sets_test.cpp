#include <QRegularExpression>
#include <format>

#include "core/io/image_files.h"
#include "tests/app/cli/program.h"

namespace endplate::test {
namespace {

/// A header with its voxels in a file beside it.
template <class T>
void writeMetaImage(const Image<T>& image, const fs::path& header) {
  const Grid& grid = image.grid();
  const fs::path raw = fs::path(header).replace_extension(".raw");
  const auto words = [](const auto& numbers) {
    std::string text;
    for (const auto number : numbers.reshaped()) text += std::format(" {}", number);
    return text;
  };
  writeFile(raw, {reinterpret_cast<const char*>(image.data()), image.voxels().size_bytes()});
  writeFile(header,
            std::format("ObjectType = Image\r\nNDims = 3\r\nBinaryData = True\r\nTransformMatrix ={}\r\n"
                        "Offset ={}\r\nElementSpacing ={}\r\nDimSize ={}\r\nElementType = {}\r\n"
                        "ElementDataFile = {}\r\n",
                        words(grid.direction), words(grid.origin), words(grid.spacing), words(grid.size),
                        sizeof(T) == 1 ? "MET_UCHAR" : "MET_SHORT", raw.filename().string()));
}

}  // namespace

/// The public data sets' layouts, filled with the phantom's L3 to L5.
class DataSetsTest : public QObject {
  Q_OBJECT

  Folder folder_;
  Volume ct_;
  LabelImage labels_;

  /// With L5 as `last`, and each level above it `step` less.
  template <class T>
  Image<T> renumbered(int last, int step) {
    Image<T> image(labels_.grid());
    std::ranges::transform(labels_.voxels(), image.data(), [&](int label) {
      const int above = labelOf(Level::L5) - label;
      return static_cast<T>(label > 0 && above >= 0 ? last - (step * above) : 0);
    });
    return image;
  }

  void verifyAllFound(const fs::path& data) {
    Program program({"evaluate", data, "--method", "yolo"}, folder_ / "data");
    QCOMPARE(program.finish(), 0);
    const QString output = program.readAllStandardOutput();
    for (const char* level : {"L3", "L4", "L5"})
      QVERIFY2(output.contains(QRegularExpression(QString("%1 +as .* Dice 0\\.[89]").arg(level))),
               qPrintable(output));
  }

 private Q_SLOTS:
  void initTestCase() {
    const Phantom phantom = makePhantom({.first = Level::L3, .last = Level::L5});
    ct_ = renderCt(phantom, gridAround(phantom, 1.5));
    labels_ = renderLabels(phantom, ct_.grid());
  }

  void verseKeepsScansAndMasksInTwoTrees() {
    const fs::path data = folder_ / "dataset-verse19training";
    writeNifti(ct_, data / "rawdata/sub-verse401/sub-verse401_split-verse201_ct.nii.gz");
    writeNifti(renumbered<std::uint8_t>(labelOf(Level::L5), 1),
               data / "derivatives/sub-verse401/sub-verse401_split-verse201_seg-vert_msk.nii.gz");
    verifyAllFound(data);
  }

  void csiCountsInHundreds() {
    writeMetaImage(std::get<Image<std::int16_t>>(ct_.image), folder_ / "csi/case1.mhd");
    writeMetaImage(renumbered<std::int16_t>(1700, 100), folder_ / "csi/case1_label.mhd");
    verifyAllFound(folder_ / "csi");
  }

  void xVertSegCountsInTens() {
    writeMetaImage(std::get<Image<std::int16_t>>(ct_.image), folder_ / "xvertseg/Data1/images/image001.mhd");
    writeMetaImage(renumbered<std::uint8_t>(240, 10), folder_ / "xvertseg/Data1/masks/mask001.mhd");
    verifyAllFound(folder_ / "xvertseg");
  }

  void aMaskWithoutItsScanIsNamed() {
    writeMetaImage(renumbered<std::uint8_t>(240, 10), folder_ / "half/masks/mask002.mhd");
    Program program({"evaluate", folder_ / "half"}, folder_ / "data");
    QCOMPARE(program.finish(), 1);
    QVERIFY(program.readAllStandardError().contains("mask002.mhd has no scan"));
  }
};

}  // namespace endplate::test

QTEST_GUILESS_MAIN(endplate::test::DataSetsTest)
#include "data_sets_test.moc"
