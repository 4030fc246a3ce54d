#include "app/cli/output_options.h"

#include <QStringList>
#include <map>

#include "app/cli/scan_options.h"
#include "core/work/parallel.h"
#include "core/work/stopwatch.h"
#include "render/mesh/mesh_of_mask.h"
#include "ui/text/wording.h"

namespace endplate {
namespace {

const std::map<std::string, ExportFormat>& formatsByName() {
  using enum ExportFormat;
  static const std::map<std::string, ExportFormat> formats = {{"nifti", Nifti},
                                                              {"masks", NiftiPerVertebra},
                                                              {"scan", ScanImage},
                                                              {"stl", Stl},
                                                              {"stl-merged", StlMerged},
                                                              {"json", Json},
                                                              {"dicom-seg", DicomSeg},
                                                              {"dicom-planes", PlaneStacks},
                                                              {"slicer", SlicerMarkups},
                                                              {"verse", VerseJson},
                                                              {"csv", Csv},
                                                              {"training", TrainingCase}};
  return formats;
}

std::vector<std::shared_ptr<const Mesh>> meshesOf(const Spine& spine, const Work& work) {
  std::vector<std::shared_ptr<const Mesh>> meshes(spine.vertebrae.size());
  parallelFor(static_cast<int>(meshes.size()), [&](int n) {
    work.throwIfStopped();
    if (const auto& mask = spine.vertebrae[n].mask) meshes[n] = std::make_shared<Mesh>(meshOf(*mask));
  });
  return meshes;
}

void printVertebrae(const Spine& spine) {
  const std::vector<int> labels = exportLabels(spine);
  for (std::size_t n = 0; n < labels.size(); ++n) {
    const Vertebra& vertebra = spine.vertebrae[n];
    const QString level = QString::fromStdString(nameOf(vertebra.level));
    QStringList cells = {
        QString::number(labels[n]).rightJustified(3),
        (vertebra.levelSource == LevelSource::Guess ? Cli::tr("%1? (a guess)").arg(level) : level)
            .leftJustified(14)};
    for (const double coordinate : vertebra.pose.centroid)
      cells << QString::number(coordinate, 'f', 1).rightJustified(7);
    for (const VertebraFlag flag : vertebra.flags) cells << QString::fromUtf8(nameOf(flag));
    print(cells.join("  "));
  }
}

}  // namespace

void OutputOptions::addTo(CLI::App& app) {
  app.add_option("-o,--output", folder, Cli::tr("The folder for the results").toStdString())
      ->required()
      ->type_name("DIR");
  const auto choose = [this](const std::vector<std::string>& names) {
    options.formats.clear();
    for (const std::string& name : names) options.formats.insert(formatsByName().at(name));
  };
  app.add_option_function<std::vector<std::string>>(
         "--format", choose,
         Cli::tr("What to write, separated by commas; by default nifti,stl,json").toStdString())
      ->delimiter(',')
      ->allow_extra_args(false)
      ->transform(CLI::IsMember(formatsByName(), CLI::ignore_case));
  addReplaceFlag(app, options.ifExists);
}

void OutputOptions::write(Results results, const Work& work) const {
  const Stopwatch stopwatch;
  if (options.formats.contains(ExportFormat::Stl) || options.formats.contains(ExportFormat::StlMerged)) {
    results.meshes = meshesOf(results.spine, work);
  }
  results.seconds.emplace_back("mesh", stopwatch.seconds());
  results.warnings = warningsOf(results.scan, results.spine);
  printWarnings(results.warnings);
  const std::size_t files = exportResults(results, folder, options, work).size();
  printVertebrae(results.spine);
  print(Cli::tr("Files written to %1: %2").arg(toQString(folder), QString::number(files)));
}

}  // namespace endplate
