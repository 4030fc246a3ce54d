#include "core/io/export.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <vtkDelimitedTextReader.h>
#include <vtkFeatureEdges.h>
#include <vtkImageData.h>
#include <vtkMatrix4x4.h>
#include <vtkNIFTIImageReader.h>
#include <vtkSTLReader.h>
#include <vtkTable.h>

#include "render/mesh/mesh_of_mask.h"
#include "tests/core/io/support/dicom_fixture.h"

namespace endplate::test {
namespace {

using enum ExportFormat;
using Names = std::vector<std::string>;

/// An oblique scan with two lopsided vertebrae in it.
struct Case {
  explicit Case(LevelSource source = LevelSource::Confirmed)
      : scan(DicomFixture{.columns = 60,
                          .rows = 50,
                          .rowSpacing = 0.8,
                          .axes = rotationAbout(Vec3(3, 1, 2), 115),
                          .depths = evenDepths(42, 0.9)}
                 .load()),
        spine(twoVertebrae(scan.volume.grid().centre(), source)) {}

  [[nodiscard]] Results results() const {
    Results results{.scan = scan, .spine = spine, .warnings = {"A \"warning\""}, .seconds = {{"load", 0.25}}};
    for (const Vertebra& vertebra : spine.vertebrae)
      results.meshes.push_back(std::make_shared<Mesh>(meshOf(*vertebra.mask)));
    return results;
  }

  Scan scan;
  Spine spine;
};

/// Volume in cubic millimetres, and centre of mass.
struct Solid {
  double volume = 0;
  Vec3 centre = Vec3::Zero();
};

/// Worked out from the two balls that lopsidedMask is made of.
bool isLopsidedAt(const Solid& solid, const Pose& pose) {
  return std::abs(solid.volume - 616) < 15 &&
         (solid.centre - pose.centroid - pose.axes * Vec3(0.97, 0.32, 0)).norm() < 0.15;
}

/// As VTK reads the file, by its sform or its qform.
Solid labelledIn(const fs::path& file, int label, bool bySform = true) {
  vtkNew<vtkNIFTIImageReader> reader;
  reader->SetFileName(file.c_str());
  reader->Update();
  vtkImageData* image = reader->GetOutput();
  const Vec3 spacing(image->GetSpacing());
  const Eigen::Matrix4d toRas =
      Eigen::Matrix4d((bySform ? reader->GetSFormMatrix() : reader->GetQFormMatrix())->GetData()).transpose();
  Eigen::Vector4d sum = Eigen::Vector4d::Zero();
  forEachVoxel(IndexBox{.end = Index3(image->GetDimensions())}, [&](int i, int j, int k) {
    if (image->GetScalarComponentAsDouble(i, j, k, 0) == label)
      sum += toRas * Vec3(i, j, k).cwiseProduct(spacing).homogeneous();
  });
  return {.volume = sum.w() * spacing.prod(), .centre = sum.hnormalized().cwiseProduct(Vec3(-1, -1, 1))};
}

/// As VTK reads the file. The volume is negative if the surface faces inward, and NaN if it is open.
Solid enclosedBy(const fs::path& file) {
  vtkNew<vtkSTLReader> reader;
  reader->SetFileName(file.c_str());
  vtkNew<vtkFeatureEdges> faults;
  faults->SetInputConnection(reader->GetOutputPort());
  faults->FeatureEdgesOff();
  faults->Update();
  vtkPolyData* mesh = reader->GetOutput();
  Solid solid{.volume = faults->GetOutput()->GetNumberOfCells() == 0 ? 0 : NAN};
  for (vtkIdType n = 0; n < mesh->GetNumberOfCells(); ++n) {
    Mat3 corners;
    for (int corner = 0; corner < 3; ++corner)
      corners.col(corner) = Vec3(mesh->GetPoint(mesh->GetCell(n)->GetPointId(corner)));
    solid.volume += corners.determinant() / 6;
    solid.centre += corners.determinant() / 6 * corners.rowwise().sum() / 4;
  }
  solid.centre /= solid.volume;
  return solid;
}

QJsonValue jsonIn(const fs::path& file) { return QJsonValue::fromJson(readFile(file)); }

bool isNear(const QJsonValue& json, const Vec3& expected) {
  return (Vec3(json[0].toDouble(NAN), json[1].toDouble(NAN), json[2].toDouble(NAN)) - expected).norm() < 1e-5;
}

std::map<std::string, std::string> contentsOf(const fs::path& folder) {
  std::map<std::string, std::string> contents;
  for (const std::string& name : namesIn(folder))
    contents[name] = fs::is_directory(folder / name) ? "" : readFile(folder / name);
  return contents;
}

}  // namespace

class ExportTest : public QObject {
  Q_OBJECT

  std::optional<Case> known_;
  Folder out_;

 private Q_SLOTS:
  void initTestCase() {
    known_.emplace();
    Results results = known_->results();
    results.screws = {{.tip = {1, 2, 3},
                       .head = {4, 5, 6},
                       .vertebraId = 2,
                       .side = Side::Right,
                       .breach = Breach{.depth = 1.2},
                       .grade = ScrewGrade::B},
                      {.vertebraId = 1, .breach = Breach{}}};
    QCOMPARE(exportResults(results, out_.path(),
                           {.formats = {Nifti, NiftiPerVertebra, ScanImage, Stl, StlMerged, Json,
                                        SlicerMarkups, VerseJson, Csv, TrainingCase}})
                 .size(),
             14U);
  }

  void leftStaysLeftInTheMasks() {
    const Pose& pose = known_->spine.vertebrae[1].pose;
    QVERIFY(isLopsidedAt(labelledIn(out_ / "segmentation.nii.gz", 22), pose));
    QVERIFY(isLopsidedAt(labelledIn(out_ / "segmentation.nii.gz", 22, false), pose));
    QVERIFY(isLopsidedAt(labelledIn(out_ / "vertebrae.nii.gz", 22), pose));
    QVERIFY(isLopsidedAt(labelledIn(out_ / "masks/L3.nii.gz", 1), pose));
    QVERIFY(isLopsidedAt(labelledIn(out_ / "masks/L2.nii.gz", 1), known_->spine.vertebrae[0].pose));
  }

  void everyVoxelGoesToTheHighestScore() {
    Spine spine = twoVertebrae(Vec3::Zero());
    spine.vertebrae[1].pose.centroid.z() += 6;
    spine.vertebrae[1].mask = lopsidedMask(spine.vertebrae[1].pose);
    for (const Mat3& axes : {spine.vertebrae[0].pose.axes, Mat3(-rotationAbout(Vec3(3, 1, 2), 115))}) {
      for (const double spacing : {0.21, 1.3}) {
        const LabelImage labels =
            mergeMasks(spine, Grid::centredOn(Vec3(1, 0, 2), Index3::Constant(static_cast<int>(20 / spacing)),
                                              Vec3::Constant(spacing), axes));
        int wrong = 0;
        forEachVoxel(labels.grid(), [&](int i, int j, int k) {
          const Vec3 point = labels.grid().toWorld(Vec3(i, j, k));
          const std::array scores = {kMaskSurface, scoreAt(*spine.vertebrae[0].mask, point),
                                     scoreAt(*spine.vertebrae[1].mask, point)};
          wrong += scores.at(labels(i, j, k) % 20) < std::ranges::max(scores) - 0.01F ? 1 : 0;
        });
        QCOMPARE(wrong, 0);
      }
    }
  }

  void theScanKeepsItsPlace() {
    for (const char* name : {"scan.nii.gz", "ct.nii.gz"}) {
      QCOMPARE_LT((labelledIn(out_ / name, 1).centre - markerIn(known_->scan.volume)).norm(), 0.2);
    }
  }

  void leftStaysLeftInTheStl() {
    QVERIFY(isLopsidedAt(enclosedBy(out_ / "stl/L3.stl"), known_->spine.vertebrae[1].pose));
    QCOMPARE_LT(std::abs(enclosedBy(out_ / "spine.stl").volume - (2 * 616)), 30.0);
    QVERIFY(readFile(out_ / "stl/L3.stl").find("SPACE=LPS") < 80);
  }

  void vertebraeJson() {
    const QJsonValue json = jsonIn(out_ / "vertebrae.json");
    const Pose& pose = known_->spine.vertebrae[1].pose;
    const QJsonValue entry = json["vertebrae"][1];
    QCOMPARE(json["format_version"], 1);
    QCOMPARE(json["coordinate_system"], "LPS");
    QCOMPARE(entry["label"], 22);
    QCOMPARE(entry["level"], "L3");
    QCOMPARE(entry["level_source"], "confirmed");
    QCOMPARE(entry["region"], "lumbar");
    QCOMPARE(entry["stl"], "stl/L3.stl");
    QCOMPARE(entry["flags"], (QJsonArray{"cut_off", "metal"}));
    QVERIFY(isNear(entry["centroid"], pose.centroid) && isNear(entry["canal_centre"], pose.canalCentre));
    QVERIFY(isNear(entry["axes"]["left"], pose.left()) && isNear(entry["axes"]["superior"], pose.superior()));
    QCOMPARE(json["warnings"][0], "A \"warning\"");
    QCOMPARE(json["seconds"].toObject().keys(), (QStringList{"load", "write"}));
    QCOMPARE(json["screws"][0]["label"], 22);
    QCOMPARE(json["screws"][0]["breach_direction"], "medial");
    QVERIFY(json["screws"][1]["grade"].isNull() && json["screws"][1]["breach_mm"].isNull());
  }

  void pointFormats() {
    const Pose& pose = known_->spine.vertebrae[1].pose;
    const QJsonValue markups = jsonIn(out_ / "vertebrae.mrk.json")["markups"];
    QVERIFY(isNear(markups[0]["controlPoints"][1]["position"], pose.centroid));
    QCOMPARE(markups[4]["name"], "L3 axial");
    QVERIFY(isNear(markups[4]["normal"], pose.superior()) && isNear(markups[5]["normal"], pose.posterior()));
    QVERIFY(isNear(
        QJsonArray{markups[6]["baseToNode"][2], markups[6]["baseToNode"][6], markups[6]["baseToNode"][10]},
        -pose.left()));

    const QJsonValue verse = jsonIn(out_ / "centroids.json");
    QCOMPARE(verse[0]["direction"], (QJsonArray{"P", "S", "L"}));
    QVERIFY(isNear(QJsonArray{verse[2]["X"], verse[2]["Y"], verse[2]["Z"]},
                   known_->scan.volume.grid().toIndex(pose.centroid)));

    vtkNew<vtkDelimitedTextReader> table;
    table->SetFileName((out_ / "vertebrae.csv").c_str());
    table->SetHaveHeaders(true);
    table->Update();
    const auto cell = [&](const char* column) { return table->GetOutput()->GetValueByName(1, column); };
    QCOMPARE(std::string(cell("level").ToString()), "L3");
    QCOMPARE(std::string(cell("flags").ToString()), "cut_off metal");
    QVERIFY(
        isNear(QJsonArray{cell("x").ToDouble(), cell("y").ToDouble(), cell("z").ToDouble()}, pose.centroid));
  }

  void screwTable() {
    QCOMPARE(QByteArray::fromStdString(readFile(out_ / "screws.csv")).split('\n')[1],
             "LPS,22,right,1.0,2.0,3.0,4.0,5.0,6.0,6.0,1.2,medial,B,false");
  }

  void noFileNamesThePatient() {
    for (const auto& [name, content] : contentsOf(out_.path())) {
      const std::string plain = name.ends_with(".gz") ? runTool("gzip", {"-dc", out_ / name}) : content;
      for (const char* secret :
           {"Example", "Erika", "P-4711", "1.2.3.4", "20260301", "2026-03-01", "Spine 1.0"}) {
        QVERIFY2(plain.find(secret) == std::string::npos, name.c_str());
      }
    }
  }

  void aGuessIsNeverWrittenAsALevel() {
    const Case guessed(LevelSource::Guess);
    const Folder folder;
    exportResults(guessed.results(), folder.path(), {.formats = {Nifti, Stl, SlicerMarkups, Csv}});
    QCOMPARE(namesIn(folder / "stl"), (Names{"vertebra-101.stl", "vertebra-102.stl"}));
    QVERIFY(isLopsidedAt(labelledIn(folder / "segmentation.nii.gz", 102), guessed.spine.vertebrae[1].pose));
    QVERIFY((readFile(folder / "vertebrae.csv") + readFile(folder / "vertebrae.mrk.json")).find("L3") ==
            std::string::npos);
    COMPARE_CODE(
        problemOf([&] { exportResults(guessed.results(), folder / "case", {.formats = {TrainingCase}}); }),
        NeedsLevels);
  }

  void nothingIsReplacedUnasked() {
    const Folder folder;
    writeFile(folder / "vertebrae.json", "mine");
    const Problem problem = problemOf([&] { exportResults(known_->results(), folder.path()); });
    COMPARE_CODE(problem, Exists);
    QCOMPARE(problem.file, folder / "vertebrae.json");
    COMPARE_CODE(problemOf([&] { checkExportFolder(folder.path(), {}); }), Exists);
    checkExportFolder(folder / "new", {});
    QCOMPARE(namesIn(folder.path()), Names{"vertebrae.json"});
    QCOMPARE(readFile(folder / "vertebrae.json"), "mine");
  }

  void aFileThatAppearsMeanwhileIsKept() {
    const Folder folder;
    const Work work{.progress = [&](double done) {
      if (done == 1) writeFile(folder / "vertebrae.json", "theirs");
    }};
    COMPARE_CODE(problemOf([&] { exportResults(known_->results(), folder.path(), {}, work); }), Exists);
    QCOMPARE(namesIn(folder.path()), Names{"vertebrae.json"});
    QCOMPARE(readFile(folder / "vertebrae.json"), "theirs");
  }

  void replacingLeavesNothingOfTheEarlierExport() {
    const Folder folder;
    exportResults(Case(LevelSource::Guess).results(), folder.path());
    writeFile(folder / "stl/my implant.stl", "mine");
    exportResults(known_->results(), folder.path(), {.ifExists = IfExists::Replace});
    QCOMPARE(namesIn(folder.path()), (Names{"segmentation.nii.gz", "stl", "stl/L2.stl", "stl/L3.stl",
                                            "stl/my implant.stl", "vertebrae.json"}));
  }

  void aFullDiskOrACancelLeavesAllAsItWas() {
    const Results results = known_->results();
    const auto before = contentsOf(out_.path());
    for (const std::size_t room : {0, 20'000}) {
      for (const fs::path& folder : {out_.path(), out_ / "new/deep"}) {
        const Problem problem = problemOf([&] {
          const FileSizeLimit limit(room);
          exportResults(results, folder, {.ifExists = IfExists::Replace});
        });
        COMPARE_CODE(problem, CannotWrite);
      }
    }
    std::stop_source source;
    const Work work{.stop = source.get_token(), .progress = [&](double done) {
                      if (done > 0.5) source.request_stop();
                    }};
    QVERIFY_THROWS_EXCEPTION(Cancelled,
                             exportResults(results, out_.path(), {.ifExists = IfExists::Replace}, work));
    QVERIFY(contentsOf(out_.path()) == before);
  }
};

}  // namespace endplate::test

QTEST_GUILESS_MAIN(endplate::test::ExportTest)
#include "export_test.moc"
