#include "app/cli/analysis_run.h"
#include "app/cli/scan_options.h"
#include "app/cli/training/model_options.h"
#include "core/execution/parallel.h"
#include "core/execution/stopwatch.h"

namespace endplate {
namespace {

struct Options {
  ScanOptions scan;
  OutputOptions output;
  ModelOptions model;
  bool secondOpinion = false;
  std::filesystem::path centroids;
};

void run(const Options& options, const Work& work) {
  checkExportFolder(options.output.folder, options.output.options);
  // OpenMP needs the dynamic loader to start, and loading LibTorch keeps that locked.
  parallelFor(2, [](int) {});
  const FutureModel model = std::async(std::launch::async, [&] { return options.model.load(); });
  const Stopwatch stopwatch;
  const Scan scan = options.scan.load(work);
  std::vector<ImportedPoint> points;
  if (!options.centroids.empty()) points = importPoints(options.centroids, scan.volume.grid());
  analyseAndWrite(scan, stopwatch.seconds(), model, points, options.secondOpinion, options.output, work);
}

const Command kAnalyse("analyse", [](CLI::App& app) -> Action {
  const auto options = std::make_shared<Options>();
  app.description(Cli::tr("Find and segment the vertebrae of a scan, and write the results").toStdString());
  options->scan.addTo(app);
  options->output.addTo(app);
  app.add_option("--centroids", options->centroids,
                 Cli::tr("Segment exactly these points: Slicer markups, VerSe JSON or a table").toStdString())
      ->type_name("FILE");
  options->model.addTo(app);
  addSecondOpinionFlag(app, options->secondOpinion);
  return [options](const Work& work) { run(*options, work); };
});

}  // namespace
}  // namespace endplate
