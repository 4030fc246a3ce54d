#include "ui/viewmodels/exporter.h"

#include <QDateTime>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

#include "core/execution/stopwatch.h"
#include "core/spine/review_screws.h"
#include "render/mesh/spine_meshes.h"
#include "ui/report/report.h"
#include "ui/text/wording.h"

namespace endplate {

namespace {

constexpr auto kParentKey = "v1/exportParent";

std::vector<std::filesystem::path> write(const Scan& scan, const Review& review,
                                         const std::filesystem::path& folder, const ExportOptions& options,
                                         const Work& work) {
  checkExportFolder(folder, options);
  Results results{.scan = scan,
                  .spine = review.spine,
                  .warnings = warningsOf(scan, review.spine),
                  .review = &review,
                  .screws = screwsOf(review)};
  if (options.formats.contains(ExportFormat::Stl) || options.formats.contains(ExportFormat::StlMerged)) {
    const Stopwatch stopwatch;
    results.meshes = meshesOf(review.spine, work.part(0, 0.3));
    results.seconds.emplace_back("mesh", stopwatch.seconds());
  }
  if (options.formats.contains(ExportFormat::DicomReport))
    results.reportPdf = makeReport(scan, review, {}, work.part(0.3, 0.5)).toStdString();
  return exportResults(results, folder, options, work.part(0.5, 1));
}

}  // namespace

Exporter::Exporter() {
  connect(&job_, &Job::failed, this, &Exporter::failed);
  connect(&echo_, &Job::failed, this, &Exporter::pacsTested);
}

void Exporter::start(std::shared_ptr<const Scan> scan, const Review& review, const QString& folder,
                     const ExportOptions& options) {
  job_.start(tr("Exporting…"), [=, this, scan = std::move(scan)](const Work& work) -> Job::Delivery {
    try {
      const QString count = QString::number(write(*scan, review, toPath(folder), options, work).size());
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

void Exporter::startReport(std::shared_ptr<const Scan> scan, const Review& review, bool anonymous) {
  const QString file = freshPath() + ".pdf";
  job_.start(tr("Writing the report…"), [=, this, scan = std::move(scan)](const Work& work) -> Job::Delivery {
    writeReport(*scan, review, {.anonymous = anonymous}, toPath(file), IfExists::Refuse, work);
    return [=, this] { Q_EMIT succeeded(tr("The report is in %1.").arg(QDir::toNativeSeparators(file))); };
  });
}

void Exporter::startSending(std::shared_ptr<const Scan> scan, const Review& review, const Pacs& pacs) {
  job_.start(
      tr("Sending to the PACS…"), [=, this, scan = std::move(scan)](const Work& work) -> Job::Delivery {
        const QTemporaryDir folder;
        if (!folder.isValid())
          failWith(Problem::Code::CannotWrite, toPath(QDir::tempPath()), folder.errorString().toStdString());
        const ExportOptions options{
            .formats = {ExportFormat::DicomSeg, ExportFormat::PlaneStacks, ExportFormat::DicomReport}};
        const int count = send(pacs, write(*scan, review, toPath(folder.path()), options, work.part(0, 0.4)),
                               work.part(0.4, 1));
        return [=, this] {
          Q_EMIT succeeded(tr("The PACS has stored everything. Objects sent: %1.").arg(count));
        };
      });
}

void Exporter::testPacs(const Pacs& pacs) {
  echo_.start({}, [this, pacs](const Work&) -> Job::Delivery {
    echo(pacs);
    return [this] { Q_EMIT pacsTested(tr("The PACS answers.")); };
  });
}

QString Exporter::parentFolder() {
  return QSettings()
      .value(kParentKey, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
      .toString();
}

void Exporter::setParentFolder(const QString& folder) { QSettings().setValue(kParentKey, folder); }

QString Exporter::freshPath() {
  return QDir(parentFolder())
      .filePath("endplate-" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss"));
}

}  // namespace endplate
