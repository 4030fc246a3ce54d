#include <condition_variable>
#include <thread>
#include <utility>

#include "core/io/dicom/stack.h"
#include "core/io/folders.h"
#include "core/io/images/image_reader.h"
#include "core/io/network/inbox.h"

namespace endplate {

namespace fs = std::filesystem;

/// Polls, since change notices do not cross the network shares that scanners write to.
class FolderWatcher::Poller {
 public:
  Poller(fs::path folder, ArrivalHandlers handlers, const Patience& patience)
      : folder_(std::move(folder)), handlers_(std::move(handlers)), patience_(patience) {
    look({});
    for (auto& [path, entry] : entries_) entry.fresh = false;
    thread_ = std::jthread([this](const std::stop_token& stop) { run({.stop = stop}); });
  }

 private:
  using Clock = std::chrono::steady_clock;

  struct Entry {
    std::pair<std::uintmax_t, fs::file_time_type> stamp;
    bool fresh = true;  ///< Not announced yet.
    Clock::time_point changed = Clock::now();
    std::optional<std::shared_ptr<const DicomFile>> header;
  };

  void run(const Work& work) try {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleep;
    Clock::duration pause{};
    bool failing = false;
    while (true) {
      sleep.wait_for(lock, work.stop, std::max<Clock::duration>(pause, patience_.whole / 4),
                     [] { return false; });
      work.throwIfStopped();
      try {
        const Clock::time_point start = Clock::now();
        const Clock::time_point lastChange = look(work);
        pause = 10 * (Clock::now() - start);  // A huge folder must not take a core.
        if (start - lastChange >= patience_.whole) announce(start - lastChange >= patience_.partial, work);
        failing = false;
      } catch (const IoError& error) {
        if (!std::exchange(failing, true) && handlers_.onNotice) handlers_.onNotice(error.problem);
      }
    }
  } catch (const Cancelled&) {
    return;
  }

  /// Returns when the last file that is not announced yet changed.
  Clock::time_point look(const Work& work) {
    std::map<fs::path, Entry> now;
    Clock::time_point lastChange;
    for (const fs::path& path : filesIn(folder_, true, work)) {
      std::error_code ignored;
      Entry entry{.stamp = {fs::file_size(path, ignored), fs::last_write_time(path, ignored)}};
      if (const auto known = entries_.find(path);
          known != entries_.end() && known->second.stamp == entry.stamp)
        entry = known->second;
      if (entry.fresh) lastChange = std::max(lastChange, entry.changed);
      now.emplace(path, std::move(entry));
    }
    entries_ = std::move(now);
    return lastChange;
  }

  /// The series of the fresh files, with their older images from the same folders.
  std::vector<Series> freshSeries(const Work& work) {
    std::set<fs::path> folders;
    for (const auto& [path, entry] : entries_) {
      if (entry.fresh) folders.insert(path.parent_path());
    }
    std::vector<Series> list;
    std::set<std::string> keys;
    for (auto& [path, entry] : entries_) {
      work.throwIfStopped();
      if (!entry.header && folders.contains(path.parent_path())) entry.header = readDicomFile(path);
      if (entry.fresh && *entry.header) keys.insert(seriesKeyOf(**entry.header));
      if (entry.fresh && isImageFile(path)) list.push_back(describeImageFile(path));
    }
    DicomFiles files;
    for (const auto& [path, entry] : entries_) {
      if (!keys.empty() && entry.header && *entry.header && keys.contains(seriesKeyOf(**entry.header)))
        files.push_back(*entry.header);
    }
    for (Series& series : seriesIn(files, folder_, work)) {
      // One file stands for its series, whatever else the folder holds later.
      series.info.path = series.problem ? series.problem->file : series.info.dicom->slices[0].file->path;
      list.push_back(std::move(series));
    }
    return list;
  }

  void announce(bool evenIfPartial, const Work& work) {
    std::vector<Series> list = freshSeries(work);
    std::set<std::string> waiting;
    for (const Series& series : list) {
      if (!evenIfPartial && looksPartial(series)) waiting.insert(groupOf(series.info.path));
    }
    for (auto& [path, entry] : entries_) entry.fresh = entry.fresh && waiting.contains(groupOf(path));
    for (Series& series : list) {
      series.number = 1;
      if (handlers_.onSeries && !waiting.contains(groupOf(series.info.path))) handlers_.onSeries(series);
    }
  }

  /// The same for files that are announced together.
  [[nodiscard]] std::string groupOf(const fs::path& file) const {
    const std::shared_ptr<const DicomFile> header = entries_.at(file).header.value_or(nullptr);
    return header ? seriesKeyOf(*header) : file.string();
  }

  fs::path folder_;
  ArrivalHandlers handlers_;
  Patience patience_;
  std::map<fs::path, Entry> entries_;
  std::jthread thread_;
};

FolderWatcher::FolderWatcher(const fs::path& folder, ArrivalHandlers handlers, const Patience& patience)
    : poller_(std::make_unique<Poller>(folder, std::move(handlers), patience)) {}

FolderWatcher::~FolderWatcher() = default;

}  // namespace endplate
