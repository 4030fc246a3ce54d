#include "ui/viewmodels/job.h"

#include "ui/text/wording.h"

namespace endplate {

Job::Job() { worker_.setMaxThreadCount(1); }

Job::~Job() {
  stop_.request_stop();
  worker_.waitForDone();
}

void Job::start(const QString& activity, Task task) {
  stop_.request_stop();
  stop_ = {};
  running_ = true;
  percent_ = 0;
  Work work{.stop = stop_.get_token()};
  work.progress = [this, work, reported = std::make_shared<std::atomic<int>>()](double fraction) {
    const int percent = static_cast<int>(fraction * 100);
    if (reported->exchange(percent) == percent) return;
    deliver(work, [this, percent] {
      percent_ = std::max(percent_, percent);
      Q_EMIT progressed();
    });
  };
  worker_.start([this, work, task = std::move(task)] {
    Delivery result;
    try {
      work.throwIfStopped();
      result = task(work);
    } catch (const std::exception& error) {
      result = [this, message = describe(error)] { Q_EMIT failed(message); };
    }
    deliver(work, [this, result = std::move(result)] {
      running_ = false;
      if (result) result();
      Q_EMIT changed();
    });
  });
  setActivity(activity);
}

void Job::cancel() {
  stop_.request_stop();
  if (std::exchange(running_, false)) Q_EMIT changed();
}

void Job::deliver(const Work& work, Delivery delivery) {
  QMetaObject::invokeMethod(
      this,
      [stop = work.stop, delivery = std::move(delivery)] {
        if (!stop.stop_requested()) delivery();
      },
      Qt::QueuedConnection);
}

void Job::setActivity(const QString& activity) {
  activity_ = activity;
  Q_EMIT changed();
}

}  // namespace endplate
