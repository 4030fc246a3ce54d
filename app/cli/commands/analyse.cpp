#include <future>

#include "app/cli/output_options.h"
#include "app/cli/scan_options.h"
#include "app/cli/training/model_options.h"
#include "core/io/import.h"
#include "core/work/parallel.h"
#include "core/work/stopwatch.h"

namespace endplate {
namespace {

struct Options {
  ScanOptions scan;
  OutputOptions output;
  ModelOptions model;
  std::filesystem::path centroids;
};

/// The vertebra with id n + 1 is that of point n.
void applyGiven(const std::vector<ImportedPoint>& points, Spine& spine) {
  for (Vertebra& vertebra : spine.vertebrae) {
    const ImportedPoint& point = points[vertebra.id - 1];
    vertebra.pose.axes = point.axes.value_or(vertebra.pose.axes);
    vertebra.pose.canalCentre = point.canalCentre.value_or(vertebra.pose.canalCentre);
    if (point.level) {
      vertebra.level = *point.level;
      vertebra.levelSource = LevelSource::Confirmed;
    }
  }
}

Spine spineAt(const std::vector<ImportedPoint>& points, const Volume& volume, const Model& model,
              const Work& work) {
  Spine spine{.vertebrae = std::vector<Vertebra>(points.size())};
  parallelFor(static_cast<int>(points.size()), [&](int n) {
    spine.vertebrae[n] = vertebraAt(volume, model, points[n].centroid, work);
    spine.vertebrae[n].id = n + 1;
  });
  applyGiven(points, spine);
  if (std::ranges::count(spine.vertebrae, LevelSource::Guess, &Vertebra::levelSource) > 0) {
    Vec3 up = Vec3::Zero();
    for (const Vertebra& vertebra : spine.vertebrae) up += vertebra.pose.superior();
    std::ranges::stable_sort(spine.vertebrae, {},
                             [&](const Vertebra& vertebra) { return -vertebra.pose.centroid.dot(up); });
  }
  return spine;
}

void run(const Options& options, const Work& work) {
  checkExportFolder(options.output.folder, options.output.options);
  auto loadingModel = std::async(std::launch::async, [&] { return options.model.load(); });
  Stopwatch stopwatch;
  const Scan scan = options.scan.load(work);
  std::vector<ImportedPoint> points;
  if (!options.centroids.empty()) points = importPoints(options.centroids, scan.volume.grid());
  const double loadSeconds = stopwatch.lap();

  const std::shared_ptr<const Model> model = loadingModel.get();
  const Spine found =
      points.empty() ? findVertebrae(scan.volume, *model, work) : spineAt(points, scan.volume, *model, work);
  const double detectSeconds = stopwatch.lap();

  Spine spine =
      segmentVertebrae(scan.volume, found, *model, work, {}, points.empty() ? Keep::Nothing : Keep::Centroid);
  if (!points.empty()) applyGiven(points, spine);
  options.output.write(
      {.scan = scan,
       .spine = spine,
       .seconds = {{"load", loadSeconds}, {"detect", detectSeconds}, {"segment", stopwatch.lap()}}},
      work);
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
  return [options](const Work& work) { run(*options, work); };
});

}  // namespace
}  // namespace endplate
