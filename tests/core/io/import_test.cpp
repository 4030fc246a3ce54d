#include "core/io/import.h"

#include <QStringEncoder>

#include "core/io/export.h"
#include "core/spine/spine.h"
#include "tests/core/io/support/checks.h"

namespace endplate::test {
namespace {

using enum ExportFormat;

/// Its indices run to the right, to the head and to the back.
Grid scanGrid() {
  Mat3 direction;
  direction << -Vec3::UnitX(), Vec3::UnitZ(), Vec3::UnitY();
  return {.size = {101, 81, 41}, .origin = {50, -40, -40}, .spacing = {1, 1, 2}, .direction = direction};
}

std::vector<ImportedPoint> importText(const std::string& text) {
  const Folder folder;
  return importPoints(writeFile(folder / "points", text), scanGrid());
}

Problem refusal(const std::string& text) {
  return problemOf([&] { importText(text); });
}

std::string exported(const Spine& spine, ExportFormat format) {
  const Scan scan{.volume = {.image = Image<float>(scanGrid())}};
  const Folder folder;
  return readFile(exportResults({.scan = scan, .spine = spine}, folder.path(), {.formats = {format}}).at(0));
}

std::vector<std::string> asPeopleSaveIt(const std::string& text) {
  const QString unicode = QString::fromStdString(text);
  const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(unicode);
  return {text,
          "\xef\xbb\xbf" + text,
          replaced(text, "\n", "\r\n"),
          replaced(text, "\n", "\r"),
          utf16.toStdString(),
          unicode.toUpper().toStdString(),
          unicode.toLower().toStdString(),
          '\n' + text + "\n\n"};
}

bool isOnePoint(const std::string& text, const Vec3& centroid, std::optional<Level> level) {
  const std::vector<ImportedPoint> points = importText(text);
  return points.size() == 1 && (points[0].centroid - centroid).norm() < 1e-9 && points[0].level == level;
}

}  // namespace

class ImportTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void everyExportComesBackHoweverItWasSaved() {
    for (const LevelSource source : {LevelSource::Landmark, LevelSource::Guess}) {
      const Spine spine = twoVertebrae(Vec3(7.123, -9, 3), source);
      for (const ExportFormat format : {SlicerMarkups, VerseJson, Csv, Json}) {
        const std::string text = exported(spine, format);
        std::vector<std::string> variants = asPeopleSaveIt(text);
        if (format == Csv) {
          variants.push_back("sep=;\n" + replaced(replaced(text, ",", ";"), ".", ",") + ";;;;\n");
          variants.push_back("Centroids, 1 March\n\n" + replaced(text, ",", "\t"));
          variants.push_back(
              '"' + replaced(replaced(replaced(text, ",", R"(",")"), "\n", "\"\n\""), ".", ",") + '"');
        }
        for (const std::string& variant : variants) {
          const std::vector<ImportedPoint> points = importText(variant);
          QCOMPARE(points.size(), 2U);
          const Pose& pose = spine.vertebrae[1].pose;
          QCOMPARE_LT((points[1].centroid - pose.centroid).norm(), 1e-5);
          QVERIFY(points[1].level ==
                  (source == LevelSource::Guess ? std::nullopt : std::optional(Level::L3)));
          QVERIFY(format == VerseJson ? !points[1].axes : points[1].axes.value().isApprox(pose.axes, 1e-7));
        }
      }
    }
  }

  void verseIndicesFollowTheirOwnDirection() {
    const Vec3 point(40, 20, -20);
    QVERIFY(isOnePoint(R"([{"direction": ["R", "S", "P"]}, {"label": 28, "X": 10, "Y": 20, "Z": 30}])", point,
                       Level::T13));
    QVERIFY(isOnePoint(R"([{"direction": ["P", "I", "L"]}, {"label": 20, "X": 30, "Y": 60, "Z": 90}])", point,
                       Level::L1));
    COMPARE_CODE(refusal(R"([{"label": 20, "X": 30, "Y": 60, "Z": 9}])"), MissingField);
    COMPARE_CODE(refusal(R"([{"direction": ["P", "A", "L"]}])"), BadValue);
  }

  void slicerFilesSayTheirCoordinateSystem() {
    const std::string markups =
        R"({"markups": [{"type": "Fiducial", "coordinateSystem": "RAS", "controlPoints": [
        {"label": "F-1", "position": [1, 2, 3]}, {"label": "L1", "position": "", "positionStatus": "undefined"}]}]})";
    QVERIFY(isOnePoint(markups, {-1, -2, 3}, std::nullopt));
    QVERIFY(isOnePoint(replaced(replaced(markups, "RAS", "LPS"), "F-1", "Th7"), {1, 2, 3}, Level::T7));
    COMPARE_CODE(refusal(replaced(markups, "RAS", "IJK")), BadValue);

    const std::string fcsv =
        "# Markups fiducial file version = 4.11\n# CoordinateSystem = 0\n# columns = "
        "id,x,y,z,label,desc\n7,1,2,3,C4,,2,0\n";
    QVERIFY(isOnePoint(fcsv, {-1, -2, 3}, Level::C4));
    QVERIFY(isOnePoint(replaced(fcsv, "= 0", "= LPS"), {1, 2, 3}, Level::C4));
    QVERIFY(isOnePoint("label,r,a,s,defined\n5,1,2,3,1\nL2,0,0,0,0\n", {-1, -2, 3}, std::nullopt));
  }

  void handMadeTables() {
    QVERIFY(isOnePoint("Level; X (mm); Y (mm); Z (mm)\nl4; 1,5; \u22122; +3\n", {1.5, -2, 3}, Level::L4));
    QVERIFY(isOnePoint("z,y,x,label,coordinate system\n3,2,1,23.0,ras", {-1, -2, 3}, Level::L4));
    const std::vector<ImportedPoint> points = importText("level,x,y,z\nL1,0,0,0\nT12,0,0,20\nT13,0,0,10\n");
    QVERIFY(points[0].level == Level::T12 && points[1].level == Level::T13);
  }

  void whatIsWrongIsNamedWithItsLine() {
    const auto check = [](const std::string& row, Problem::Code code, const std::string& detail) {
      const Problem problem = refusal("level,x,y,z\nL1,0.5,0,0\n\n" + row);
      QCOMPARE(static_cast<int>(problem.code), static_cast<int>(code));
      QCOMPARE(problem.numbers[0], 4.0);
      QCOMPARE(problem.detail, detail);
    };
    using enum Problem::Code;
    check("L9,1,2,3", BadValue, "l9");
    check("L2,1,nan,3", BadValue, "nan");
    check("L2,1,2", MissingField, "z");
    check("L2,1,5,2,5,3,5", TooManyCells, "");
    check("L2,\"1,234\",2,3", AmbiguousNumber, "1,234");
    check("L1,1,2,3", RepeatedLevel, "L1");
    check("L2,1,2,300", PointOutsideScan, "");
  }

  void whatIsNoListOfPointsIsRefused() {
    COMPARE_CODE(refusal(""), NoPoints);
    COMPARE_CODE(refusal("level,x,y,z\n"), NoPoints);
    COMPARE_CODE(refusal("L1,1,2,3\n"), NoCoordinateColumns);
    COMPARE_CODE(refusal(R"({"markups": [)"), Corrupt);
    COMPARE_CODE(refusal(R"({"format_version": 2, "vertebrae": []})"), NewerVersion);
    COMPARE_CODE(refusal(std::string(100'000, '[') + std::string(100'000, ']')), MissingField);
    COMPARE_CODE(refusal(std::string(kMaxPointFileBytes + 1, ' ')), FileTooLong);
    COMPARE_CODE(refusal("x,y,z\n" + QByteArray("1,2,3\n").repeated(kMaxImportedPoints + 1).toStdString()),
                 TooManyPoints);
  }
};

}  // namespace endplate::test

QTEST_GUILESS_MAIN(endplate::test::ImportTest)
#include "import_test.moc"
