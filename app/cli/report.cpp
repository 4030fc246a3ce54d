#include "app/cli/report.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

#include "app/cli/command.h"
#include "core/io/review_store.h"
#include "ui/text/wording.h"

namespace endplate {

std::string reportOf(const Scan& scan, const Review& review, bool anonymous, const Work& work) {
  const auto failure = [](const QString& reason) {
    return std::runtime_error(Cli::tr("The report could not be made. %1").arg(reason).toStdString());
  };
  const QTemporaryDir folder;
  if (!folder.isValid()) throw failure(folder.errorString());
  const QString reviewFile = folder.filePath("review.endplate");
  QFile pdf(folder.filePath("report.pdf"));
  writeReviewFile(review, scan.identity, toPath(reviewFile));

  QStringList arguments = {"--report", pdf.fileName(), "--review",
                           reviewFile, "--series",     QString::number(scan.seriesNumber)};
  if (anonymous) arguments << "--anonymous";
  QProcess viewer;
  viewer.start(QCoreApplication::applicationDirPath() + "/endplate",
               arguments << "--" << toQString(scan.info.path));
  if (!viewer.waitForStarted()) throw failure(viewer.program() + ": " + viewer.errorString());
  while (viewer.state() != QProcess::NotRunning) {
    if (work.stop.stop_requested()) viewer.kill();
    viewer.waitForFinished(50);
  }
  work.throwIfStopped();
  if (viewer.exitStatus() != QProcess::NormalExit || viewer.exitCode() != 0 || !pdf.open(QFile::ReadOnly)) {
    throw failure(QString::fromLocal8Bit(viewer.readAllStandardError().trimmed()));
  }
  return pdf.readAll().toStdString();
}

}  // namespace endplate
