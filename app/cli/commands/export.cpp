#include "app/cli/output_options.h"
#include "app/cli/scan_options.h"
#include "core/io/review_store.h"
#include "ui/text/locations.h"

namespace endplate {
namespace {

struct Options {
  ScanOptions scan;
  OutputOptions output;
  std::filesystem::path review;
};

Review reviewOf(const Scan& scan, const Options& options) {
  if (!options.review.empty()) return readReviewFile(options.review, scan.identity);
  const StoredReview stored = ReviewStore(reviewFolder(), scan.identity).load();
  for (const SkippedReview& skipped : stored.skipped) printWarnings({describe(skipped).toStdString()});
  for (const std::filesystem::path& other : stored.otherVersions) {
    printWarnings(
        {Cli::tr(
             "Another window saved an earlier version of this review. To export that one, add --review %1")
             .arg(toQString(other))
             .toStdString()});
  }
  if (!stored.review) {
    throw std::runtime_error(Cli::tr("This scan has no saved review. Open it in the viewer, name a file with "
                                     "--review, or use \"analyse\".")
                                 .toStdString());
  }
  return *stored.review;
}

void run(const Options& options, const Work& work) {
  const Scan scan = options.scan.load(work);
  const Review review = reviewOf(scan, options);
  if (std::ranges::any_of(review.spine.vertebrae,
                          [&](const Vertebra& vertebra) { return review.marksOf(vertebra.id).needsMask; })) {
    throw std::runtime_error(Cli::tr("The review was closed before its masks had followed the last edit. "
                                     "Open the scan in the viewer to finish them.")
                                 .toStdString());
  }
  options.output.write(scan, review, {}, work);
}

const Command kExport("export", [](CLI::App& app) -> Action {
  const auto options = std::make_shared<Options>();
  app.description(Cli::tr("Write the results of a scan as they were left in the viewer").toStdString());
  options->scan.addTo(app);
  options->output.addTo(app);
  app.add_option("--review", options->review,
                 Cli::tr("A review file, instead of the one saved for this scan").toStdString())
      ->type_name("FILE");
  return [options](const Work& work) { run(*options, work); };
});

}  // namespace
}  // namespace endplate
