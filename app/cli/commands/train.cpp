#include "app/cli/command.h"
#include "app/cli/training/data_folder.h"
#include "app/train/training_run.h"
#include "core/io/scan.h"
#include "core/spine/pose_from_mask.h"
#include "inference/corpus/training_case.h"
#include "ui/text/wording.h"

namespace endplate {
namespace {

struct TrainOptions {
  explicit TrainOptions(CLI::App& app) : run(app) {}

  TrainingRun run;
  std::vector<std::filesystem::path> data;
  std::vector<std::filesystem::path> modelLabelled;
  std::vector<std::string> weakMasks;
};

void pack(const DataCase& item, CaseKind scanKind, const std::filesystem::path& file, bool weakMasks,
          const Work& work) {
  LabelImage labels = item.readLabels();
  const Spine truth = spineFromLabels(labels);
  TrainingCase packed = item.scan.empty() ? caseOfShape(CaseKind::Shape, std::move(labels), truth)
                                          : caseOfScan(scanKind, loadScan(item.scan, {}, work).volume, truth);
  if (packed.vertebrae.empty()) {
    throw std::runtime_error(Cli::tr("%1 holds no whole vertebra in VerSe's label numbers.")
                                 .arg(toQString(item.labels))
                                 .toStdString());
  }
  if (weakMasks) packed.maskWeight = 0.05;
  writeCase(packed, file);
  print(Cli::tr("Packed %1 (whole vertebrae: %2)")
            .arg(QString::fromStdString(item.name))
            .arg(packed.vertebrae.size()));
}

void packAll(const TrainOptions& options, const Work& work) {
  // What an earlier run packed may be out of date. Phantoms and simulations take long and stay.
  const std::filesystem::path corpus = options.run.corpus();
  create_directories(corpus);
  constexpr std::string_view kPrefix = "data-";
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(corpus)) {
    if (file.filename().string().starts_with(kPrefix)) remove(file);
  }
  int count = 0;
  for (const auto& [folders, kind] : {std::pair(options.data, CaseKind::Labelled),
                                      std::pair(options.modelLabelled, CaseKind::ModelLabelled)}) {
    for (const std::filesystem::path& folder : folders) {
      for (const DataCase& item : casesIn(folder)) {
        work.throwIfStopped();
        if (item.labels.empty()) continue;
        const bool weak = std::ranges::any_of(
            options.weakMasks, [&](const std::string& name) { return item.name.ends_with(name); });
        pack(item, kind, corpus / (std::string(kPrefix) + std::to_string(++count) + kCaseExtension), weak,
             work);
      }
    }
  }
  if (count == 0)
    throw std::runtime_error(Cli::tr("The data holds no labelled scan and no shape.").toStdString());
}

const Command kTrain("train", [](CLI::App& app) -> Action {
  const auto options = std::make_shared<TrainOptions>(app);
  app.description(Cli::tr("Train or fine-tune the networks").toStdString());
  app.add_option("DATA", options->data, Cli::tr("Folders of labelled scans and shapes").toStdString())
      ->required()
      ->check(CLI::ExistingDirectory);
  app.add_option("--model-labelled", options->modelLabelled,
                 Cli::tr("Folders that the label command wrote").toStdString())
      ->check(CLI::ExistingDirectory);
  app.add_option("--weak-masks", options->weakMasks,
                 Cli::tr("Cases whose masks the segmenter should seldom see").toStdString())
      ->delimiter(',');
  return [options](const Work& work) {
    packAll(*options, work);
    options->run.run(work);
  };
});

}  // namespace
}  // namespace endplate
