#include "ui/viewmodels/exporter.h"

#include <QDir>

#include "core/work/stopwatch.h"
#include "render/mesh/mesh_of_mask.h"
#include "ui/text/wording.h"

namespace endplate {

namespace {

std::vector<std::shared_ptr<const Mesh>> meshesOf(const Spine& spine, const Work& work) {
  std::vector<std::shared_ptr<const Mesh>> meshes;
  for (const Vertebra& vertebra : spine.vertebrae) {
    work.report(static_cast<double>(meshes.size()) / static_cast<double>(spine.vertebrae.size()));
    meshes.push_back(vertebra.mask ? std::make_shared<const Mesh>(meshOf(*vertebra.mask)) : nullptr);
  }
  return meshes;
}

/// Returns the number of files.
std::size_t write(const Scan& scan, const Review& review, const std::filesystem::path& folder,
                  const ExportOptions& options, const Work& work) {
  checkExportFolder(folder, options);
  Results results{
      .scan = scan, .spine = review.spine, .warnings = warningsOf(scan, review.spine), .review = &review};
  if (options.formats.contains(ExportFormat::Stl) || options.formats.contains(ExportFormat::StlMerged)) {
    const Stopwatch stopwatch;
    results.meshes = meshesOf(review.spine, work.part(0, 0.3));
    results.seconds.emplace_back("mesh", stopwatch.seconds());
  }
  return exportResults(results, folder, options, work.part(0.3, 1)).size();
}

}  // namespace

Exporter::Exporter() { connect(&job_, &Job::failed, this, &Exporter::failed); }

void Exporter::start(std::shared_ptr<const Scan> scan, const Review& review, const QString& folder,
                     const ExportOptions& options) {
  job_.start(tr("Exporting…"), [=, this, scan = std::move(scan)](const Work& work) -> Job::Delivery {
    try {
      const QString count = QString::number(write(*scan, review, toPath(folder), options, work));
      return [=, this] {
        Q_EMIT succeeded(
            tr("Exported to %1. Files written: %2.").arg(QDir::toNativeSeparators(folder), count));
      };
    } catch (const IoError& error) {
      if (error.problem.code != Problem::Code::Exists || options.ifExists == IfExists::Replace) throw;
      ExportOptions replacing = options;
      replacing.ifExists = IfExists::Replace;
      return [=, this, file = toQString(error.problem.file)] {
        Q_EMIT wouldReplace(file, [=, this] { start(scan, review, folder, replacing); });
      };
    }
  });
}

}  // namespace endplate
