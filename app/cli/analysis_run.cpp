#include "app/cli/analysis_run.h"

#include "core/execution/parallel.h"
#include "core/execution/stopwatch.h"
#include "core/spine/review_screws.h"
#include "core/spine/screw_finder.h"
#include "inference/pipeline/second_opinion.h"

namespace endplate {
namespace {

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

}  // namespace

void addSecondOpinionFlag(CLI::App& app, bool& wanted) {
  app.add_flag("--second-opinion", wanted,
               Cli::tr("Flag each vertebra whose mask the other methods dispute").toStdString());
}

void analyseAndWrite(const Scan& scan, double loadSeconds, const FutureModel& futureModel,
                     const std::vector<ImportedPoint>& points, bool secondOpinion,
                     const OutputOptions& output, const Work& work) {
  Stopwatch stopwatch;
  const Model& model = *futureModel.get();
  const Spine found =
      points.empty() ? findVertebrae(scan.volume, model, work) : spineAt(points, scan.volume, model, work);
  const double detectSeconds = stopwatch.lap();

  Review review{.modelVersion = modelVersion(model)};
  review.spine =
      segmentVertebrae(scan.volume, found, model, work, {}, points.empty() ? Keep::Nothing : Keep::Centroid);
  if (!points.empty()) applyGiven(points, review.spine);
  if (secondOpinion) review.spine = withSecondOpinion(scan.volume, review.spine, model, work);
  review.predicted = review.spine;
  const double segmentSeconds = stopwatch.lap();

  setFoundScrews(review, findScrews(scan.volume, review.spine, work));
  output.write(scan, review,
               {{"load", loadSeconds},
                {"detect", detectSeconds},
                {"segment", segmentSeconds},
                {"screws", stopwatch.lap()}},
               work);
}

}  // namespace endplate
