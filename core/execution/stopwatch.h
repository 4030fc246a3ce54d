#pragma once

#include <chrono>
#include <utility>

namespace endplate {

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(Clock::now() - start_).count();
  }

  /// The seconds so far, and a new start.
  double lap() { return std::exchange(*this, {}).seconds(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

}  // namespace endplate
