#include "core/io/network/inbox.h"

#include "core/io/dicom/stack.h"
#include "core/io/files/digest.h"
#include "core/io/files/staged_files.h"

namespace endplate {

namespace fs = std::filesystem;
using enum Problem::Code;

namespace {

std::string nameFor(const std::string& receivedText) { return hexOf(digestOf(bytesOf(receivedText))); }

/// The same for an image that is sent again. A sender that reuses a UID must not overwrite another slice.
std::string imageKeyOf(const DicomFile& file) {
  std::string key = file.instanceUid + ' ' + std::to_string(file.instanceNumber);
  for (const double coordinate : file.frames.empty() ? Vec3::Zero() : file.frames[0].position)
    key += ' ' + std::to_string(std::llround(coordinate * 1000));
  return key;
}

}  // namespace

bool looksPartial(const Series& series) {
  if (series.problem) return series.problem->code == Truncated || series.problem->code == SingleSlice;
  return std::ranges::any_of(series.findings, [](const ScanFinding& finding) {
    return finding.code == ScanFinding::Code::MissingSlices ||
           finding.code == ScanFinding::Code::DamagedFilesNearby;
  });
}

Inbox::Inbox(fs::path store, const Patience& patience, ArrivalHandlers handlers)
    : store_(std::move(store)), patience_(patience), handlers_(std::move(handlers)) {
  std::error_code error;
  // A folder that is there may be shared on purpose; the series in it are private all the same.
  if (!fs::is_directory(store_, error)) createPrivateFolder(store_);
  removeAbandonedFiles(store_);
}

fs::path Inbox::temporaryFile() const { return temporaryBeside(store_ / "image"); }

void Inbox::file(const fs::path& received, Delivery& delivery) {
  const std::shared_ptr<const DicomFile> header = readDicomFile(received);
  if (!header || header->instanceUid.empty()) failWith(Corrupt, {}, "SOPInstanceUID");
  if (header->problem && (header->problem->code == Truncated || header->problem->code == Unreadable))
    fail(Truncated, {});

  const fs::path folder = store_ / nameFor(seriesKeyOf(*header));
  std::error_code error;
  const bool isNew = !fs::exists(folder, error);
  createPrivateFolder(folder);
  fs::permissions(received, fs::perms::owner_read | fs::perms::owner_write, error);
  error = flushToDisk(received);
  if (!error) fs::rename(received, folder / (nameFor(imageKeyOf(*header)) + ".dcm"), error);
  if (!error) error = flushToDisk(folder);
  if (!error && isNew) error = flushToDisk(store_);
  if (error) failWith(CannotWrite, store_, error.message());

  const std::scoped_lock lock(mutex_);
  if (!delivery.insert(folder).second) return;
  Pending& pending = pending_[folder];
  if (pending.connections++ == 0) pending.broken = false;
}

void Inbox::close(const Delivery& delivery, bool whole) {
  const std::scoped_lock lock(mutex_);
  for (const fs::path& folder : delivery) {
    Pending& pending = pending_[folder];
    --pending.connections;
    pending.broken = pending.broken || !whole;
    pending.lastClosed = Clock::now();
    pending.due = pending.lastClosed + patience_.whole;
  }
}

void Inbox::announce(const Work& work) {
  std::unique_lock lock(mutex_);
  std::erase_if(pending_,
                [](const auto& entry) { return entry.second.connections == 0 && entry.second.broken; });
  const auto ready = std::ranges::find_if(pending_, [](const auto& entry) {
    return entry.second.connections == 0 && entry.second.due <= Clock::now();
  });
  if (ready == pending_.end()) return;
  const auto [folder, before] = *ready;

  lock.unlock();
  std::vector<Series> list;
  try {
    list = listSeries(folder, work);
  } catch (const IoError& error) {
    notify(error.problem);
  }
  lock.lock();

  Pending& pending = pending_[folder];
  if (pending.connections > 0 || pending.lastClosed != before.lastClosed) return;  // More has come meanwhile.
  pending.due = pending.lastClosed + patience_.partial;
  if (std::ranges::any_of(list, looksPartial) && pending.due > Clock::now()) return;
  pending_.erase(folder);
  lock.unlock();
  const std::scoped_lock handlersLock(handlersMutex_);
  for (const Series& series : list) {
    if (handlers_.onSeries) handlers_.onSeries(series);
  }
}

void Inbox::notify(const Problem& problem) {
  const std::scoped_lock lock(handlersMutex_);
  if (handlers_.onNotice) handlers_.onNotice(problem);
}

}  // namespace endplate
