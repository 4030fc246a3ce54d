#pragma once

#include <chrono>

#include "core/io/scan.h"

namespace endplate {

/// PEM files. The key has no password.
struct TlsFiles {
  std::filesystem::path key;
  std::filesystem::path certificate;
  /// Who may be at the other end: their certificates, or their issuer's. A sender needs this. A
  /// receiver that has it demands a certificate from every caller.
  std::filesystem::path trusted;
};

/// 1 to 16 printable ASCII characters without a backslash, and no space at either end.
bool isAeTitle(std::string_view title);

/// Both are called from threads of the receiver or watcher, but never at once, and never after its
/// destructor has returned. They should return quickly, and must not throw.
struct ArrivalHandlers {
  /// A series is complete: loadSeries opens it, unless it has a `problem`. Localisers and dose reports
  /// come too, with theirs.
  std::function<void(const Series&)> onSeries;
  /// A caller was refused, a transfer broke off, the disk is full. It names no patient.
  std::function<void(const Problem&)> onNotice;
};

/// DICOM does not say when a series is complete, so silence has to.
struct Patience {
  std::chrono::milliseconds whole{3'000};     ///< After the last image of a series that looks whole.
  std::chrono::milliseconds partial{30'000};  ///< Where slices are missing or a file is cut short.
};

struct ReceiverSettings {
  std::string address = "127.0.0.1";  ///< Numeric, IPv4 or IPv6; "0.0.0.0" is every interface.
  int port = 11112;                   ///< 0 takes any that is free.
  std::string title = "ENDPLATE";
  std::vector<std::string> allowedTitles;  ///< Of callers; at least one.
  std::filesystem::path store;             ///< Gets a folder per series.
  std::optional<TlsFiles> tls;
  int maxConnections = 8;
  std::uint64_t maxImageBytes = 2'000'000'000;
  std::uint64_t minFreeBytes = 1'000'000'000;  ///< Images are refused while the disk has less.
  std::chrono::seconds timeout{30};            ///< A caller that is silent this long is dropped.
  Patience patience;
};

/// A DICOM receiver (C-STORE and C-ECHO) that runs on threads of its own while it lives.
class Receiver {
 public:
  /// Throws IoError if a setting is impossible or the port is taken.
  Receiver(const ReceiverSettings& settings, ArrivalHandlers handlers);
  Receiver(const Receiver&) = delete;
  Receiver& operator=(const Receiver&) = delete;
  /// Breaks off transfers that are under way. What was acknowledged stays on disk.
  ~Receiver();

  [[nodiscard]] int port() const;

 private:
  class Server;
  std::unique_ptr<Server> server_;
};

/// Announces the scans that appear in a folder, at any depth, while it lives. It changes nothing there.
class FolderWatcher {
 public:
  /// Throws IoError unless `folder` can be read.
  FolderWatcher(const std::filesystem::path& folder, ArrivalHandlers handlers, const Patience& patience = {});
  FolderWatcher(const FolderWatcher&) = delete;
  FolderWatcher& operator=(const FolderWatcher&) = delete;
  ~FolderWatcher();

 private:
  class Poller;
  std::unique_ptr<Poller> poller_;
};

struct Pacs {
  std::string host;
  int port = 104;
  std::string title;
  std::string ourTitle = "ENDPLATE";
  std::optional<TlsFiles> tls;
};

/// C-ECHO. Throws IoError with the reason unless the PACS answers.
void echo(const Pacs& pacs);

/// Sends every DICOM file among `paths`, which may be folders, and returns their number. Throws IoError
/// at the first that is not stored; sending again is harmless.
int send(const Pacs& pacs, const std::vector<std::filesystem::path>& paths, const Work& work = {});

}  // namespace endplate
