#pragma once

#include <exception>
#include <functional>
#include <stop_token>

namespace endplate {

struct Cancelled : std::exception {
  [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// What every long function is handed: a way to be stopped and a way to tell how far it is.
struct Work {
  std::stop_token stop;
  std::function<void(double)> progress;  ///< From 0 to 1; may be called from several threads at once.

  void throwIfStopped() const {
    if (stop.stop_requested()) throw Cancelled();
  }

  void report(double fraction) const {
    throwIfStopped();
    if (progress) progress(fraction);
  }

  /// For a step that fills the stretch from `from` to `to` of this work.
  [[nodiscard]] Work part(double from, double to) const {
    if (!progress) return *this;
    return {.stop = stop,
            .progress = [whole = progress, from, to](double done) { whole(from + (done * (to - from))); }};
  }
};

}  // namespace endplate
