#pragma once

#include <mutex>

#include "core/io/network.h"
#include "tests/core/io/support/checks.h"

namespace endplate::test {

/// Keeps what a receiver or a watcher reports.
class Arrivals {
 public:
  ArrivalHandlers handlers() {
    return {.onSeries = [this](const Series& series) { add(series_, series); },
            .onNotice = [this](const Problem& problem) { add(notices_, problem.code); }};
  }

  std::vector<Series> series() {
    const std::scoped_lock lock(mutex_);
    return series_;
  }

  bool noticed(Problem::Code code) {
    const std::scoped_lock lock(mutex_);
    return std::ranges::count(notices_, code) > 0;
  }

 private:
  template <class T>
  void add(std::vector<T>& list, const T& entry) {
    const std::scoped_lock lock(mutex_);
    list.push_back(entry);
  }

  std::mutex mutex_;
  std::vector<Series> series_;
  std::vector<Problem::Code> notices_;
};

/// Short, yet long against the pauses of a busy machine.
inline constexpr Patience kTestPatience{.whole = std::chrono::milliseconds(400),
                                        .partial = std::chrono::milliseconds(2500)};

}  // namespace endplate::test
