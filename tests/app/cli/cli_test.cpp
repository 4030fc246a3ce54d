#include <QJsonArray>
#include <QJsonObject>

#include "core/io/review_store.h"
#include "tests/app/cli/program.h"
#include "tests/core/io/support/dicom_fixture.h"

namespace endplate::test {
namespace {

using Words = std::vector<std::string>;

struct Outcome {
  int code = 0;
  QByteArray output;
  QByteArray errors;
};

QJsonValue jsonIn(const fs::path& file) { return QJsonValue::fromJson(readFile(file)); }

Vec3 vectorOf(const QJsonValue& json) {
  return {json[0].toDouble(NAN), json[1].toDouble(NAN), json[2].toDouble(NAN)};
}

}  // namespace

class CliTest : public QObject {
  Q_OBJECT

  Folder folder_;
  Phantom phantom_;

  Outcome run(const Words& arguments) {
    Program program(arguments, folder_ / "data");
    const int code = program.finish();
    return {
        .code = code, .output = program.readAllStandardOutput(), .errors = program.readAllStandardError()};
  }

 private Q_SLOTS:
  void initTestCase() { phantom_ = writePhantom(folder_ / "phantom"); }

  void versionAndUsage() {
    QVERIFY(run({"--version"}).output.startsWith("endplate-cli 0."));
    for (const Words& wrong :
         {Words{}, Words{"analyze"}, Words{"analyse", "scan"}, Words{"convert", "scan", "out.png"},
          Words{"analyse", "scan", "-o", "out", "--format", "obj"},
          Words{"send", "--echo", "--to", "nowhere"}}) {
      const Outcome outcome = run(wrong);
      QCOMPARE(outcome.code, 2);
      QVERIFY(!outcome.errors.isEmpty());
    }
  }

  void infoAndConvertUnderAnyName() {
    const DicomFixture fixture{.axes = rotationAbout(Vec3(1, 2, 3), 50)};
    const fs::path scan = folder_ / u8"患者 é";
    fixture.write(scan);
    const QJsonValue series = QJsonValue::fromJson(run({"info", scan, "--json"}).output)["series"][0];
    QCOMPARE(series["patient_name"], "Example, Erika");
    QCOMPARE(vectorOf(series["size"]), Vec3(48, 44, 28));
    QCOMPARE(vectorOf(series["origin"]), fixture.origin);

    const fs::path converted = folder_ / u8"Ø.nii.gz";
    QCOMPARE(run({"convert", scan, converted}).code, 0);
    VERIFY_MARKER(loadScan(converted), fixture.marker());
    const Outcome again = run({"convert", scan, converted});
    QCOMPARE(again.code, 1);
    QVERIFY(again.errors.contains("Ø.nii.gz: The file already exists") && again.errors.contains("--replace"));
    QCOMPARE(run({"convert", scan, converted, "--replace"}).code, 0);
  }

  void severalVolumesAreListed() {
    const Folder folder;
    DicomFixture().write(folder / "in");
    DicomFixture{.depths = evenDepths(9, 2), .seriesUid = "1.2.3.5", .prefix = "B"}.write(folder / "in");
    const Outcome outcome = run({"convert", folder / "in", folder / "out.nii"});
    QCOMPARE(outcome.code, 1);
    QVERIFY(outcome.errors.contains("Series 2: Example, Erika") && outcome.errors.contains("--series"));
    QCOMPARE(run({"convert", folder / "in", folder / "out.nii", "--series", "2"}).code, 0);
    QCOMPARE(loadScan(folder / "out.nii").volume.grid().size.z(), 9);
  }

  void anUnreadableScanIsNamedAndLeavesNothing() {
    const Folder folder;
    DicomFixture().write(folder / "in");
    fs::resize_file(folder / "in/IM7", 3000);
    const Outcome outcome = run({"analyse", folder / "in", "-o", folder / "out"});
    QCOMPARE(outcome.code, 1);
    QVERIFY(outcome.errors.contains("IM7: The file is truncated"));
    QVERIFY(!fs::exists(folder / "out"));
    QCOMPARE(run({"info", folder / "in"}).code, 1);
  }

  void analyseFindsThePhantomsVertebrae() {
    const fs::path out = folder_ / "found";
    const Outcome outcome = run({"analyse", folder_ / "phantom", "-o", out, "--report"});
    QVERIFY2(outcome.code == 0, outcome.errors.data());
    QVERIFY(outcome.errors.contains("synthetic"));
    const QJsonValue json = jsonIn(out / "vertebrae.json");
    QCOMPARE(json["vertebrae"].toArray().size(), 3);
    for (int n = 0; n < 3; ++n) {
      QCOMPARE_LT((vectorOf(json["vertebrae"][n]["centroid"]) - phantom_.vertebrae[n].pose.centroid).norm(),
                  3.0);
      QVERIFY(fs::exists(out / json["vertebrae"][n]["stl"].toString().toStdString()));
    }
    QCOMPARE(json["seconds"].toObject().keys(),
             (QStringList{"detect", "load", "mesh", "screws", "segment", "write"}));
    QCOMPARE(readLabelImage(out / "segmentation.nii.gz").grid().size,
             listSeries(folder_ / "phantom")[0].grid.size);
    QVERIFY(readFile(out / "report.pdf").starts_with("%PDF"));
    QCOMPARE(run({"analyse", folder_ / "phantom", "-o", out}).code, 1);
  }

  void givenCentroidsAreKeptAndConfirmed() {
    const Vec3 given = phantom_.vertebrae[1].pose.centroid.array().round() + 0.25;
    const QString table = QString("Level;X;Y;Z\r\nt13;%1;%2;%3\r\n")
                              .arg(given.x())
                              .arg(given.y())
                              .arg(given.z())
                              .replace('.', ',');
    const fs::path out = folder_ / "given";
    const Outcome outcome = run({"analyse", "--format", "json,training", folder_ / "phantom", "-o", out,
                                 "--centroids", writeFile(folder_ / "points.csv", table.toStdString())});
    QVERIFY2(outcome.code == 0, outcome.errors.data());
    const QJsonArray vertebrae = jsonIn(out / "vertebrae.json")["vertebrae"].toArray();
    QCOMPARE(vertebrae.size(), 1);
    QCOMPARE(vectorOf(vertebrae[0]["centroid"]), given);
    QCOMPARE(vertebrae[0]["level_source"], "confirmed");
    const LabelImage labels = readLabelImage(out / "vertebrae.nii.gz");
    const Index3 index = labels.grid().toIndex(given).array().round().cast<int>();
    QCOMPARE(labels(index.x(), index.y(), index.z()), 28);
  }

  void exportWritesTheSavedReview() {
    const Words command = {"export", folder_ / "phantom", "-o", folder_ / "reviewed", "--format", "json,stl"};
    QVERIFY(run(command).errors.contains("no saved review"));
    const Scan scan = loadScan(folder_ / "phantom");
    const Review review{.spine = twoVertebrae(scan.volume.grid().centre()),
                        .marks = {{2, {.reviewed = true}}}};
    ReviewStore(folder_ / "data/endplate/reviews", scan.identity).save(review);
    QCOMPARE(run(command).code, 0);
    QCOMPARE(namesIn(folder_ / "reviewed"), (Words{"stl", "stl/L2.stl", "stl/L3.stl", "vertebrae.json"}));
    QCOMPARE(jsonIn(folder_ / "reviewed/vertebrae.json")["vertebrae"][1]["reviewed"], true);

    writeReviewFile(review, "another", folder_ / "other.endplate");
    QVERIFY(
        run({"export", folder_ / "phantom", "-o", folder_ / "none", "--review", folder_ / "other.endplate"})
            .errors.contains("another scan"));
  }
};

}  // namespace endplate::test

QTEST_GUILESS_MAIN(endplate::test::CliTest)
#include "cli_test.moc"
