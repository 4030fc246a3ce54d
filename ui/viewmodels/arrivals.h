#pragma once

#include <deque>

#include "ui/viewmodels/analyser.h"
#include "ui/viewmodels/network_settings.h"

namespace endplate {

/// Scans that come by DICOM or into the watched folder. Each is announced, and analysed into a saved
/// review meanwhile, so that it is ready when the user opens it. This class never opens one.
class Arrivals : public QObject {
  Q_OBJECT

 public:
  explicit Arrivals(AnalysisFunctions functions);

  /// Stops the receiver and the watcher, and starts those that are switched on.
  void configure(const NetworkSettings& settings);
  /// Takes the announced scan off the list, for the caller to open.
  Series takeLatest();
  void dismissLatest();
  /// Call when a scan is being opened: it is the window's to analyse from now on.
  void leaveToWindow(const Series& series);

  /// Those that are still announced, oldest first.
  [[nodiscard]] const std::vector<Series>& waiting() const { return waiting_; }
  /// All that came since the program started.
  [[nodiscard]] const std::vector<Series>& all() const { return all_; }
  /// Empty while the receiver is off.
  [[nodiscard]] std::optional<int> port() const { return port_; }
  [[nodiscard]] bool preparing() const { return preparer_.running(); }

 Q_SIGNALS:
  void changed();
  void arrived();
  void failed(const QString& message);
  void noted(const QString& message);

 private:
  ArrivalHandlers handlers();
  void add(const Series& series);
  void prepareNext();

  AnalysisFunctions functions_;
  std::vector<Series> waiting_;
  std::vector<Series> all_;
  std::deque<Series> unprepared_;
  std::optional<int> port_;
  /// Only `starter_` touches these two, since stopping one may take a moment.
  std::optional<Receiver> receiver_;
  std::optional<FolderWatcher> watcher_;
  Job starter_;
  Job preparer_;
};

}  // namespace endplate
