#pragma once

#include "core/io/scan.h"
#include "render/scenes/grey_layer.h"
#include "ui/viewmodels/job.h"

namespace endplate {

/// Reads scans in the background. Until one is wholly read, the open study is not touched.
class ScanOpener : public QObject {
  Q_OBJECT

 public:
  static constexpr int kRecentScans = 8;

  ScanOpener();

  /// Opens the only volume under `path`, or else asks which.
  void open(const QString& path);
  void openSeries(const Series& series);
  /// Writes the built-in phantom as DICOM to a temporary folder, and reads it like any scan.
  void openPhantom();
  void cancel() { job_.cancel(); }

  /// Latest first.
  static QStringList recentScans();
  /// Where this scan lay, if it is one of them.
  static QString recentPathOf(const std::string& identity);
  static void forgetRecentScans();

  [[nodiscard]] const Job& job() const { return job_; }

 Q_SIGNALS:
  void opened(const std::shared_ptr<const endplate::Scan>& scan, const endplate::GreyWindow& window);
  void choiceNeeded(const std::vector<endplate::Series>& list);
  void failed(const QString& message);

 private:
  /// Runs on the worker. An empty `recent` is not remembered.
  Job::Delivery announce(std::shared_ptr<const Scan> scan, const QString& recent);

  Job job_;
};

}  // namespace endplate
