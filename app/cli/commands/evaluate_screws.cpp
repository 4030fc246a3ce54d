#include <format>
#include <iostream>

#include "app/cli/training/data_folder.h"
#include "app/cli/training/model_options.h"
#include "core/io/image_files.h"
#include "core/simulation/cone_beam/screw_trial.h"
#include "core/spine/pose_from_mask.h"
#include "core/spine/screw_finder.h"

namespace endplate {
namespace {

struct ScrewOptions {
  std::filesystem::path data;
  int scans = 6;
  int voxels = 256;
  ModelOptions model;
};

/// With the reference masks, and with the networks' own.
using Trials = std::array<ScrewTrial, 2>;

void printScrewTable(const Trials& trials) {
  const auto row = [&](std::string_view name, const std::function<std::string(const ScrewTrial&)>& cell) {
    std::cout << std::format("| {} | {} | {} |\n", name, cell(trials[0]), cell(trials[1]));
  };
  using Test = bool (*)(const ScrewOutcome&);
  const auto share = [&](std::string_view name, Test among, Test holds) {
    row(name, [&](const ScrewTrial& trial) {
      const auto both = [&](const ScrewOutcome& screw) { return among(screw) && holds(screw); };
      return std::format("{} of {}", std::ranges::count_if(trial.outcomes, both),
                         std::ranges::count_if(trial.outcomes, among));
    });
  };
  const auto mean = [&](std::string_view name, double (*error)(const ScrewOutcome&)) {
    row(name, [&](const ScrewTrial& trial) {
      Eigen::Array2d sums = Eigen::Array2d::Zero();
      for (const ScrewOutcome& screw : trial.outcomes) {
        if (screw.found) sums += Eigen::Array2d(error(screw), 1);
      }
      return std::format("{:.2f}", sums[0] / sums[1]);
    });
  };
  const Test found = [](const auto& screw) { return screw.found.has_value(); };
  const Test proposedA = [](const auto& screw) { return screw.found->grade == ScrewGrade::A; };

  std::cout << "\n| Simulated screws | Reference masks | Predicted masks |\n|---|--:|--:|\n";
  share("Found", [](const auto&) { return true; }, found);
  row("False", [](const ScrewTrial& trial) { return std::to_string(trial.falseScrews); });
  share("Side right", found, [](const auto& screw) { return screw.found->side == screw.truth.side; });
  mean("Mean axis error, degrees", [](const auto& screw) { return screw.axisError(); });
  share("Axis within 1.5 degrees", found, [](const auto& screw) { return screw.axisError() <= 1.5; });
  mean("Mean tip error, mm", [](const auto& screw) { return screw.tipError(); });
  share("Tip within 1 mm", found, [](const auto& screw) { return screw.tipError() <= 1; });
  mean("Mean diameter error, mm",
       [](const auto& screw) { return std::abs(screw.found->diameter - screw.truth.diameter); });
  share("Breach within 1 mm", found, [](const auto& screw) { return screw.breachError() <= 1; });
  share("Cannot be judged", found, [](const auto& screw) { return !screw.found->grade; });
  share(
      "Grade right", [](const auto& screw) { return screw.found && screw.found->grade; },
      [](const auto& screw) { return screw.found->grade == screw.truth.grade; });
  share(
      "Breach of 2 mm or more proposed as A",
      [](const auto& screw) { return screw.found && screw.truth.breach->depth >= 2; }, proposedA);
}

void evaluateScrews(const ScrewOptions& options, const Work& work) {
  const auto model = options.model.load();
  const auto predicted = [&](const Volume& volume) {
    return segmentVertebrae(volume, findVertebrae(volume, *model, work), *model, work);
  };
  Trials trials;
  std::uint64_t seed = 0;
  for (const DataCase& item : casesIn(options.data)) {
    if (item.scan.empty()) continue;
    const Volume ct = loadScan(item.scan, {}, work).volume;
    print(Cli::tr("%1: screws found in the scan itself: %2")
              .arg(QString::fromStdString(item.name),
                   QString::number(findScrews(ct, predicted(ct), work).size())));
    const Spine spine = item.labels.empty() ? Spine() : spineFromLabels(readLabelImage(item.labels));
    for (int n = 0; n < options.scans && !spine.vertebrae.empty(); ++n) {
      const ConeBeamScan scan =
          simulateConeBeam(ct, spine, screwTrialSpec(spine, options.voxels, ++seed), work);
      trials[0].add(scan.implants.screws, findScrews(scan.volume, scan.spine, work));
      trials[1].add(scan.implants.screws, findScrews(scan.volume, predicted(scan.volume), work));
    }
  }
  if (!trials[0].outcomes.empty()) printScrewTable(trials);
}

const Command kEvaluateScrews("evaluate-screws", [](CLI::App& app) -> Action {
  const auto options = std::make_shared<ScrewOptions>();
  app.description(
      Cli::tr("Score the screw analysis on C-arm scans simulated from labelled CT").toStdString());
  app.add_option("DATA", options->data, Cli::tr("A folder of scans and their masks").toStdString())
      ->required()
      ->check(CLI::ExistingDirectory);
  app.add_option("--scans", options->scans, Cli::tr("Simulated scans for each labelled case").toStdString())
      ->capture_default_str()
      ->check(CLI::NonNegativeNumber);
  app.add_option("--voxels", options->voxels,
                 Cli::tr("Voxels along each edge of the 160 mm cube").toStdString())
      ->capture_default_str()
      ->check(CLI::Range(kFewestConeBeamVoxels, kMostConeBeamVoxels));
  options->model.addTo(app);
  return [options](const Work& work) { evaluateScrews(*options, work); };
});

}  // namespace
}  // namespace endplate
