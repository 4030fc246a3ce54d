#include <format>
#include <iostream>
#include <numeric>

#include "app/cli/training/data_folder.h"
#include "app/cli/training/model_options.h"
#include "app/cli/training/png_file.h"
#include "app/cli/training/score_table.h"
#include "core/io/image_files.h"
#include "core/io/scan.h"
#include "core/work/stopwatch.h"
#include "inference/evaluation/stability.h"

namespace endplate {
namespace {

struct EvaluateOptions {
  std::vector<std::filesystem::path> data;
  std::filesystem::path overlays;
  ModelOptions model;
  bool stability = false;
};

/// Gathers the results of one scan after another.
class Evaluation {
 public:
  explicit Evaluation(const EvaluateOptions& options) : options_(options), model_(options.model.load()) {}

  void add(const DataCase& item, const Work& work) {
    const Volume scan = loadScan(item.scan, {}, work).volume;
    Stopwatch watch;
    const Spine found = findVertebrae(scan, *model_, work);
    const double planeSeconds = watch.lap();
    const Spine spine = segmentVertebrae(scan, found, *model_, work);
    std::cout << std::format("{}: {} vertebrae, planes in {:.2f} s, masks in {:.2f} s\n", item.name,
                             spine.vertebrae.size(), planeSeconds, watch.lap());

    std::optional<LabelImage> labels;
    if (!item.labels.empty()) {
      labels = readLabelImage(item.labels);
      scores_.push_back(scoreScan(spine, *labels));
      std::cout << scoreLines(scores_.back());
    }
    if (!options_.overlays.empty()) {
      create_directories(options_.overlays);
      writePng(overlayOf(scan, spine, labels ? &*labels : nullptr), options_.overlays / (item.name + ".png"));
    }
    if (options_.stability) {
      for (const Disturbance& disturbance : usualDisturbances()) {
        stability_[disturbance.name].push_back(stabilityOf(scan, spine, disturbance, *model_, work));
      }
    }
    std::cout << std::flush;
  }

  void printTables() const {
    if (!scores_.empty()) {
      std::cout << '\n' << scoreTable(scores_) << '\n';
      print(Cli::tr("Reference centres and planes are derived from the reference masks."));
    }
    if (stability_.empty()) return;
    std::cout << "\n| Scanned | Vertebrae | Lost | Gained | Mean change of planes, degrees | Largest "
                 "|\n|---|--:|--:|--:|--:|--:|\n";
    for (const auto& [name, scans] : stability_) {
      Stability all{.planeChanges = {0}};
      for (const Stability& scan : scans) {
        all.compared += scan.compared;
        all.lost += scan.lost;
        all.gained += scan.gained;
        all.planeChanges.insert(all.planeChanges.end(), scan.planeChanges.begin(), scan.planeChanges.end());
      }
      const double mean =
          std::reduce(all.planeChanges.begin(), all.planeChanges.end()) / (all.compared - all.lost);
      std::cout << std::format("| {} | {} | {} | {} | {:.2f} | {:.2f} |\n", name, all.compared, all.lost,
                               all.gained, mean, std::ranges::max(all.planeChanges));
    }
  }

 private:
  const EvaluateOptions& options_;
  std::shared_ptr<const Model> model_;
  std::vector<ScanScore> scores_;
  std::map<std::string, std::vector<Stability>> stability_;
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
