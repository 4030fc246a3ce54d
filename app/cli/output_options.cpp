#include "app/cli/output_options.h"

#include <QStringList>
#include <map>

#include "app/cli/report.h"
#include "app/cli/scan_options.h"
#include "core/execution/stopwatch.h"
#include "core/spine/review_screws.h"
#include "render/mesh/spine_meshes.h"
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
                                                              {"training", TrainingCase},
                                                              {"dicom-report", DicomReport}};
  return formats;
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
  addFormatsTo(app);
  addReplaceFlag(app, options.ifExists);
}

void OutputOptions::addFormatsTo(CLI::App& app) {
  QStringList known;
  for (const auto& [name, format] : formatsByName()) known << QString::fromStdString(name);
  const auto choose = [this](const std::vector<std::string>& names) {
    options.formats.clear();
    for (const std::string& name : names) options.formats.insert(formatsByName().at(name));
  };
  app.add_option_function<std::vector<std::string>>(
         "--format", choose,
         Cli::tr("What to write, by default nifti,stl,json. Any of: %1").arg(known.join(", ")).toStdString())
      ->delimiter(',')
      ->allow_extra_args(false)
      ->transform(CLI::IsMember(formatsByName(), CLI::ignore_case))
      ->option_text("A,B,...");
  // After --format, whose callback starts afresh.
  app.add_flag_callback(
      "--report", [this] { options.formats.insert(ExportFormat::Report); },
      Cli::tr("Write report.pdf too").toStdString());
  app.add_flag("--anonymous", anonymous,
               Cli::tr("Leave the patient's identity out of the report").toStdString());
}

void OutputOptions::write(const Scan& scan, const Review& review,
                          std::vector<std::pair<std::string, double>> seconds, const Work& work) const {
  Results results{.scan = scan,
                  .spine = review.spine,
                  .seconds = std::move(seconds),
                  .review = &review,
                  .screws = screwsOf(review)};
  const Stopwatch stopwatch;
  if (options.formats.contains(ExportFormat::Stl) || options.formats.contains(ExportFormat::StlMerged)) {
    results.meshes = meshesOf(results.spine, work);
  }
  results.seconds.emplace_back("mesh", stopwatch.seconds());
  if (options.formats.contains(ExportFormat::Report) || options.formats.contains(ExportFormat::DicomReport)) {
    results.reportPdf = reportOf(scan, review, anonymous, work);
  }
  results.warnings = warningsOf(results.scan, results.spine);
  printWarnings(results.warnings);
  ExportOptions possible = options;
  std::erase_if(possible.formats, [&](ExportFormat format) {
    const std::optional<Problem> problem = skipImpossible ? whyNot(format, results) : std::nullopt;
    if (problem) printWarnings({describe(*problem).toStdString()});
    return problem.has_value();
  });
  const std::size_t files = exportResults(results, folder, possible, work).size();
  printVertebrae(results.spine);
  print(Cli::tr("Files written to %1: %2").arg(toQString(folder), QString::number(files)));
}

}  // namespace endplate
