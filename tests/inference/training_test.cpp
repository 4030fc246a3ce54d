#include <QTemporaryDir>
#include <QTest>
#include <fstream>

#include "core/simulation/phantom/phantom.h"
#include "inference/corpus/targets.h"
#include "inference/model/torch_module.h"
#include "inference/pipeline/analysis.h"

using namespace endplate;
namespace fs = std::filesystem;

namespace {

std::string bytesOf(const fs::path& file) {
  std::ifstream stream(file, std::ios::binary);
  return {std::istreambuf_iterator(stream), {}};
}

}  // namespace

class TrainingTest : public QObject {
  Q_OBJECT

  [[nodiscard]] fs::path path(const char* name) const {
    return fs::path(folder_.path().toStdString()) / name;
  }

  /// For a model small enough to train within a test.
  [[nodiscard]] TrainingPlan planFor(const char* name, std::optional<Method> method, int steps) const {
    fs::create_directories(path(name));
    const Sight sight{.spacing = 3, .window = Sight::kLeastSize};
    writeDescription(
        {.yolo = {sight, {8, 16, 16, 16}, {1, 1, 1, 1}},
         .planeUNet = {sight, {8, 16}},
         .denseUNet = {sight, {8, 16}, 1, 4},
         .segmenter = {.crop = {24, 24, 24}, .widths = {8, 16}, .layers = {1, 1}, .growth = {8, 8}}},
        path(name));
    return {.method = method,
            .corpus = path("corpus"),
            .checkpoint = path(name) / (weightsFile(method) + ".checkpoint"),
            .output = path(name),
            .steps = steps,
            .batch = 2,
            .learningRate = 1e-2,
            .device = Device::Cpu};
  }

  QTemporaryDir folder_;

 private Q_SLOTS:
  void initTestCase() {
    fs::create_directory(path("corpus"));
    const Phantom phantom = makePhantom({.first = Level::L1, .last = Level::L3});
    const Grid grid = gridAround(phantom, 2);
    const Spine truth = trueSpine(phantom);
    writeCase(caseOfScan(CaseKind::Labelled, renderCt(phantom, grid), truth), path("corpus") / "scan.case");
    writeCase(caseOfShape(CaseKind::Shape, renderLabels(phantom, grid), truth),
              path("corpus") / "shape.case");
  }

  void targetsPointAtTheBodyThatTheSampleShows() {
    const std::vector<TrainingCase> cases = readCorpus(path("corpus"));
    const YoloShape shape;
    const std::vector<Cell> cells = detectorCells(Index3::Constant(shape.window), shape.spacing);
    const SceneSampler sampler(cases, shape);
    int mirrored = 0;
    for (int n = 0; n < 20; ++n) {
      Draws draws(1, 0, n);
      const Scene scene = sampler.draw(draws, 0.5);
      const View& view = scene.view;
      for (const auto& hit : cellTargets(scene, cells).hits) {
        const Pose seen = cells[hit.cell].decode(hit.target);
        const Pose& truth = cases[view.caseIndex].vertebrae.at(hit.look - lookOf(Level::L1)).pose;
        QCOMPARE_LT((view.toCase(seen.centroid) - truth.centroid).norm(), 0.1);
        QCOMPARE_LT(
            degreesBetween(view.toCase(seen.centroid + seen.posterior()) - truth.centroid, truth.posterior()),
            15);
        QCOMPARE_LT(
            degreesBetween(view.toCase(seen.centroid + seen.superior()) - truth.centroid, truth.superior()),
            15);
        mirrored += view.toCaseLinear.determinant() < 0 ? 1 : 0;
      }
    }
    QVERIFY(mirrored > 0);
  }

  void everyNetworkLearns() {
    for (const auto network : std::array<std::optional<Method>, 4>{Method::Yolo, Method::PlaneUNet,
                                                                   Method::DenseUNet, std::nullopt}) {
      std::vector<double> losses;
      QVERIFY(torchModule().train(planFor("learnt", network, 50), [&](const TrainingProgress& progress) {
        losses.push_back(progress.figures.front().second);
        return true;
      }));
      QCOMPARE_LT(losses.back(), 0.85 * losses.front());
    }
    QVERIFY(modelVersion(*loadModel(path("learnt"))) != modelVersion(*loadModel()));
  }

  void aResumedRunEndsInTheSameWeights() {
    const auto carryOn = [](const TrainingProgress&) { return true; };
    QVERIFY(torchModule().train(planFor("straight", {}, 4), carryOn));
    const TrainingPlan broken = planFor("broken", {}, 4);
    QVERIFY(!torchModule().train(broken, [](const TrainingProgress&) { return false; }));
    QVERIFY(!exists(broken.output / weightsFile({})));
    QVERIFY(torchModule().train(broken, carryOn));
    QVERIFY(bytesOf(path("straight") / weightsFile({})) == bytesOf(broken.output / weightsFile({})));
  }

  void aDamagedModelIsRefusedByName() {
    fs::create_directory(path("damaged"));
    for (const std::string& file :
         {std::string(kDescriptionFile), weightsFile(Method::Yolo), weightsFile({})}) {
      fs::copy(shippedModelFolder() / file, path("damaged"));
    }
    fs::resize_file(path("damaged") / weightsFile({}), 100000);
    try {
      loadModel(path("damaged"));
      QFAIL("It loaded");
    } catch (const ModelError& error) {
      QVERIFY2(QString(error.what()).contains("segmenter"), error.what());
    }
    QVERIFY_THROWS_EXCEPTION(ModelError, loadModel(path("absent")));
  }
};

QTEST_APPLESS_MAIN(TrainingTest)
#include "training_test.moc"
