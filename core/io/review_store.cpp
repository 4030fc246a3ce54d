#include "core/io/review_store.h"

#include <charconv>
#include <random>
#include <set>
#include <utility>

#include "core/io/files/input_file.h"
#include "core/io/files/staged_files.h"
#include "core/io/reviews/review_format.h"

namespace endplate {

namespace fs = std::filesystem;
using enum Problem::Code;

namespace {

constexpr std::size_t kMostBytes = 1'000'000'000;

std::string contentOf(const fs::path& file) {
  InputFile input(file);
  if (input.size() > kMostBytes) fail(FileTooLong, file, {kMostBytes});
  return input.head(kMostBytes);
}

Review read(const fs::path& file, const std::string& identity, PackedMasks& packed) {
  return decodeReview(contentOf(file), identity, file, packed);
}

void writeDurably(std::string_view bytes, const fs::path& file, IfExists ifExists) {
  StagedFiles staged(ifExists);
  const StagedFile output = staged.add(file);
  writeText(output, bytes);
  std::error_code ignored;
  fs::permissions(output.temporary, fs::perms::owner_read | fs::perms::owner_write, ignored);
  if (const std::error_code error = flushToDisk(output.temporary))
    failWith(CannotWrite, file, error.message());
  staged.commit();
  // The file is in place, so a folder that cannot be flushed is no reason to call the save failed.
  std::ignore = flushToDisk(fs::absolute(file).parent_path());
}

// A file's name is "STAMP.PARENT.endplate": its own stamp, and that of the file that it was made from.
// A stamp is the time in milliseconds and a random number.

std::string stampOf(const fs::path& file) { return utf8Of(file.stem().stem()); }

std::string parentStampOf(const fs::path& file) {
  const std::string dotted = utf8Of(file.stem().extension());
  return dotted.empty() ? dotted : dotted.substr(1);
}

std::int64_t timeOf(const fs::path& file) {
  const std::string stamp = stampOf(file);
  std::int64_t time = 0;
  std::from_chars(stamp.data(), std::to_address(stamp.end()), time);
  return time;
}

/// Later than its parent even if the clock was put back.
std::string nameAfter(const fs::path& parent) {
  const auto now = std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
  const std::int64_t time = std::max<std::int64_t>(now.time_since_epoch().count(), timeOf(parent) + 1);
  return std::to_string(time) + '-' + std::to_string(std::random_device()()) + '.' +
         (parent.empty() ? "first" : stampOf(parent)) + std::string(kReviewExtension);
}

/// Newest first.
std::vector<fs::path> versionsIn(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
       entry.increment(error)) {
    if (entry->path().extension() == kReviewExtension) files.push_back(entry->path());
  }
  if (error && error != std::errc::no_such_file_or_directory) failWith(Unreadable, folder, error.message());
  std::ranges::sort(files, std::greater(),
                    [](const fs::path& file) { return std::pair(timeOf(file), file); });
  return files;
}

SkippedReview skip(const Problem& problem) {
  if (problem.code == NewerVersion || problem.code == Unreadable) return {.problem = problem};
  const fs::path aside = fs::path(problem.file).concat(".damaged");
  return {.problem = problem, .setAside = renameToNew(problem.file, aside) ? fs::path() : aside};
}

}  // namespace

void writeReviewFile(const Review& review, const std::string& identity, const fs::path& file,
                     IfExists ifExists) {
  PackedMasks packed;
  writeDurably(encodeReview(review, identity, packed), file, ifExists);
}

Review readReviewFile(const fs::path& file, const std::string& identity) {
  PackedMasks packed;
  return read(file, identity, packed);
}

std::string scanOfReviewFile(const fs::path& file) { return scanOfReview(contentOf(file), file); }

ReviewStore::ReviewStore(const fs::path& folder, std::string identity)
    : identity_(std::move(identity)), folder_(folder / identity_) {}

StoredReview ReviewStore::load() {  // NOLINT(misc-no-recursion)
  StoredReview stored;
  std::set<std::string> superseded;
  current_.clear();
  removeAbandonedFiles(folder_);
  for (const fs::path& file : versionsIn(folder_)) {
    std::error_code ignored;
    if (superseded.contains(stampOf(file))) {
      fs::remove(file, ignored);  // Its successor's window crashed before it could.
    } else if (stored.review) {
      stored.otherVersions.push_back(file);
      continue;
    } else {
      try {
        stored.review = read(file, identity_, packedMasks_);
        current_ = file;
      } catch (const IoError& error) {
        if (error.problem.code != NotFound || fs::is_symlink(file, ignored)) {
          stored.skipped.push_back(skip(error.problem));
          continue;
        }
        return load();  // Another window has just replaced it.
      }
    }
    superseded.insert(parentStampOf(file));
  }
  return stored;
}

SaveOutcome ReviewStore::save(const Review& review) {
  const std::string bytes = encodeReview(review, identity_, packedMasks_);
  createPrivateFolder(folder_.parent_path());
  createPrivateFolder(folder_);
  const fs::path file = folder_ / nameAfter(current_);
  writeDurably(bytes, file, IfExists::Refuse);
  const fs::path parent = std::exchange(current_, file);
  std::error_code ignored;
  const bool alone = parent.empty() ? versionsIn(folder_).size() == 1 : fs::remove(parent, ignored);
  return alone ? SaveOutcome::Saved : SaveOutcome::SavedBesideOther;
}

}  // namespace endplate
