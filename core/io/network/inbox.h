#pragma once

#include <map>
#include <mutex>
#include <set>

#include "core/io/network.h"

namespace endplate {

/// Whether waiting longer might yet bring missing slices or the rest of a file.
bool looksPartial(const Series& series);

/// Files received images by series, and finds out when each is complete. Safe from several threads.
class Inbox {
 public:
  /// The series that one connection has brought, by their folders.
  using Delivery = std::set<std::filesystem::path>;

  Inbox(std::filesystem::path store, const Patience& patience, ArrivalHandlers handlers);

  /// Where an image can be written while it comes in.
  [[nodiscard]] std::filesystem::path temporaryFile() const;
  /// Moves a received file to its series, and returns once it is safely on disk. Throws if it is damaged.
  void file(const std::filesystem::path& received, Delivery& delivery);
  /// After a connection that broke off, its series stay incomplete until another one adds to them.
  void close(const Delivery& delivery, bool whole);

  /// Announces the series whose time has come.
  void announce(const Work& work);
  void notify(const Problem& problem);

 private:
  using Clock = std::chrono::steady_clock;

  struct Pending {
    int connections = 0;
    bool broken = false;
    Clock::time_point lastClosed;
    Clock::time_point due;
  };

  std::filesystem::path store_;
  Patience patience_;
  ArrivalHandlers handlers_;
  std::mutex handlersMutex_;
  std::mutex mutex_;
  std::map<std::filesystem::path, Pending> pending_;
};

}  // namespace endplate
