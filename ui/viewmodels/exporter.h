#pragma once

#include "core/io/export.h"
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
  void cancel() { job_.cancel(); }

  [[nodiscard]] const Job& job() const { return job_; }

 Q_SIGNALS:
  void succeeded(const QString& message);
  void failed(const QString& message);
  /// Nothing was written, because `file` is there already. `replace` starts again, replacing it.
  void wouldReplace(const QString& file, const std::function<void()>& replace);

 private:
  Job job_;
};

}  // namespace endplate
