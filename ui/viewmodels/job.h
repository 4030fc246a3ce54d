#pragma once

#include <QObject>
#include <QThreadPool>

#include "core/execution/work.h"

namespace endplate {

/// Runs one task at a time away from the GUI thread. Nothing that a task delivers arrives after the
/// job was cancelled or started anew, which is what keeps a late result off the next study.
class Job : public QObject {
  Q_OBJECT

 public:
  /// Runs on the GUI thread.
  using Delivery = std::function<void()>;
  /// Runs on the worker, so it may only use what it holds by value.
  using Task = std::function<Delivery(const Work&)>;

  Job();
  /// Cancels, and waits for the task to notice.
  ~Job() override;

  /// `activity` says what is going on, for the user.
  void start(const QString& activity, Task task);
  void cancel();
  /// For a task to hand over a part of its result. Safe from any thread.
  void deliver(const Work& work, Delivery delivery);
  void setActivity(const QString& activity);

  [[nodiscard]] bool running() const { return running_; }
  [[nodiscard]] QString activity() const { return activity_; }
  [[nodiscard]] int percent() const { return percent_; }

 Q_SIGNALS:
  /// It started or ended, or its activity changed.
  void changed();
  void progressed();
  void failed(const QString& message);

 private:
  std::stop_source stop_;
  bool running_ = false;
  QString activity_;
  int percent_ = 0;
  QThreadPool worker_;
};

}  // namespace endplate
