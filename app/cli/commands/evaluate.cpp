#include <format>
#include <iostream>

#include "app/cli/analysis_run.h"
#include "app/cli/training/data_folder.h"
#include "app/cli/training/model_options.h"
#include "app/cli/training/png_file.h"
#include "app/cli/training/score_table.h"
#include "core/execution/stopwatch.h"
#include "core/io/scan.h"
#include "inference/model/description.h"
#include "inference/pipeline/second_opinion.h"

namespace endplate {
namespace {

struct EvaluateOptions {
  std::vector<std::filesystem::path> data;
  std::filesystem::path overlays;
  ModelOptions model;
  bool stability = false;
  bool secondOpinion = false;
};

/// Gathers the results of one scan after another.
class Evaluation {
 public:
  explicit Evaluation(const EvaluateOptions& options) : options_(options) {
    const ModelOptions& model = options.model;
    for (const Method method : kMethods) {
      // A model of one's own need not hold every method.
      const bool held =
          method == Method::Yolo || model.folder.empty() || exists(model.folder / weightsFile(method));
      if (model.method ? model.method != method : !held) continue;
      models_.push_back(loadModel(model.folder, model.device, method));
      scores_.push_back({.method = std::string(nameOf(method))});
    }
  }

  void add(const DataCase& item, const Work& work) {
    const Volume scan = loadScan(item.scan, {}, work).volume;
    const auto labels = item.labels.empty() ? std::nullopt : std::optional(item.readLabels());
    std::vector<Spine> spines;
    spines.reserve(models_.size());
    for (std::size_t n = 0; n < models_.size(); ++n) {
      spines.push_back(analyse(item.name, scan, labels ? &*labels : nullptr, *models_[n], scores_[n], work));
    }
    if (labels && options_.secondOpinion) judge(scan, spines.front(), work);
    if (!options_.stability) return;
    for (const Disturbance& disturbance : usualDisturbances()) {
      stability_[disturbance.name].push_back(
          stabilityOf(scan, spines.front(), disturbance, *models_.front(), work));
    }
  }

  void printTables() const {
    if (!scores_.front().scans.empty()) {
      std::cout << '\n' << scoreTable(scores_) << '\n';
      print(Cli::tr("Reference centres and planes are derived from the reference masks."));
    }
    if (!stability_.empty()) std::cout << '\n' << stabilityTable(stability_);
    if (judged_.size() > 2) std::cout << '\n' << secondOpinionTable(judged_);
  }

 private:
  Spine analyse(const std::string& name, const Volume& scan, const LabelImage* labels, const Model& model,
                MethodScores& scores, const Work& work) const {
    Stopwatch watch;
    const Spine found = findVertebrae(scan, model, work);
    const double planeSeconds = watch.lap();
    Spine spine = segmentVertebrae(scan, found, model, work);
    const double maskSeconds = watch.lap();
    std::cout << std::format("{}, {}: {} vertebrae\n", name, scores.method, spine.vertebrae.size());
    if (labels != nullptr) {
      std::map<int, Grid> crops;
      for (const Vertebra& vertebra : found.vertebrae) crops[vertebra.id] = cropOf(model, vertebra.pose);
      scores.scans.push_back(scoreScan(spine, *labels, crops));
      scores.planeSeconds += planeSeconds;
      scores.maskSeconds += maskSeconds;
      std::cout << scoreLines(scores.scans.back());
    }
    std::cout << std::flush;
    if (!options_.overlays.empty()) {
      create_directories(options_.overlays);
      writePng(overlayOf(scan, spine, labels),
               options_.overlays / std::format("{}-{}.png", name, scores.method));
    }
    return spine;
  }

  void judge(const Volume& scan, const Spine& spine, const Work& work) {
    const std::map<int, double> byId = disagreements(scan, spine, *models_.front(), work);
    for (const VertebraScore& score : scores_.front().scans.back().found) {
      if (byId.contains(score.id)) judged_.push_back({.score = score, .disagreement = byId.at(score.id)});
    }
  }

  const EvaluateOptions& options_;
  std::vector<std::shared_ptr<const Model>> models_;
  std::vector<MethodScores> scores_;
  std::map<std::string, std::vector<Stability>> stability_;
  std::vector<JudgedVertebra> judged_;
};

const Command kEvaluate("evaluate", [](CLI::App& app) -> Action {
  const auto options = std::make_shared<EvaluateOptions>();
  app.description(Cli::tr("Score the networks on labelled scans").toStdString());
  app.add_option("DATA", options->data, Cli::tr("Folders of scans and their masks").toStdString())
      ->required()
      ->check(CLI::ExistingDirectory);
  app.add_option("-o,--output", options->overlays,
                 Cli::tr("Write an overlay picture of each scan to this folder").toStdString());
  app.add_flag("--stability", options->stability,
               Cli::tr("Also turn each scan and change its grey scale").toStdString());
  options->model.addTo(app);
  addSecondOpinionFlag(app, options->secondOpinion);
  return [options](const Work& work) {
    Evaluation evaluation(*options);
    for (const std::filesystem::path& folder : options->data) {
      for (const DataCase& item : casesIn(folder)) {
        if (!item.scan.empty()) evaluation.add(item, work);
      }
    }
    evaluation.printTables();
  };
});

}  // namespace
}  // namespace endplate
