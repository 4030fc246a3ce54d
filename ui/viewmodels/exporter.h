#pragma once

#include "core/io/export.h"
#include "core/io/network.h"
#include "core/spine/review.h"
#include "ui/viewmodels/job.h"

namespace endplate {

/// Writes the results in the background. An export holds its own scan and review, so it ends as it
/// began even if the user edits on or opens another scan.
class Exporter : public QObject {
  Q_OBJECT

 public:
  Exporter();

  void start(std::shared_ptr<const Scan> scan, const Review& review, const QString& folder,
             const ExportOptions& options);
  /// To a fresh path, so that it takes one click.
  void startReport(std::shared_ptr<const Scan> scan, const Review& review, bool anonymous);
  /// The segmentation, the standard planes and the report.
  void startSending(std::shared_ptr<const Scan> scan, const Review& review, const Pacs& pacs);
  void testPacs(const Pacs& pacs);
  void cancel() { job_.cancel(); }

  /// Where exports and reports go.
  static QString parentFolder();
  static void setParentFolder(const QString& folder);
  /// In there, named by the time: two patients' files never mix, and no name shows.
  static QString freshPath();

  [[nodiscard]] const Job& job() const { return job_; }

 Q_SIGNALS:
  void succeeded(const QString& message);
  void failed(const QString& message);
  void pacsTested(const QString& outcome);
  /// Nothing was written, because `file` is there already. `replace` starts again, replacing it.
  void wouldReplace(const QString& file, const std::function<void()>& replace);

 private:
  Job job_;
  Job echo_;
};

}  // namespace endplate
