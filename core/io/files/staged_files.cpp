#include "core/io/files/staged_files.h"

#include <cerrno>
#include <random>
#include <ranges>

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

#include "core/io/files/input_file.h"

namespace endplate {

namespace fs = std::filesystem;
using enum Problem::Code;

namespace {

bool isThere(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

}  // namespace

OutputFile::OutputFile(const StagedFile& file)
    : target_(file.target), stream_(file.temporary, std::ios::binary) {
  check();
}

void OutputFile::write(std::span<const std::uint8_t> bytes) {
  stream_.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
  check();
}

void OutputFile::close() {
  stream_.close();
  check();
}

void OutputFile::check() {
  if (!stream_) failWith(CannotWrite, target_, std::generic_category().message(errno));
}

void writeText(const StagedFile& file, std::string_view text) {
  OutputFile output(file);
  output.write(bytesOf(text));
  output.close();
}

fs::path temporaryBeside(const fs::path& target) {
  thread_local std::mt19937_64 random([] {
    std::random_device device;
    return (static_cast<std::uint64_t>(device()) << 32U) | device();
  }());
  return target.parent_path() / (".endplate-" + std::to_string(random()) + ".part");
}

bool isTemporary(const fs::path& path) {
  const std::string name = utf8Of(path.filename());
  return name.starts_with(".endplate-") && name.ends_with(".part");
}

void removeAbandonedFiles(const fs::path& folder) {
  const fs::file_time_type longAgo = fs::file_time_type::clock::now() - std::chrono::hours(1);
  std::error_code error;
  std::error_code ignored;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
       entry.increment(error)) {
    if (isTemporary(entry->path()) && entry->last_write_time(ignored) < longAgo)
      fs::remove(entry->path(), ignored);
  }
}

void createPrivateFolder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (!error) fs::permissions(folder, fs::perms::owner_all, error);
  if (error) failWith(CannotWrite, folder, error.message());
}

std::error_code flushToDisk([[maybe_unused]] const fs::path& path) {
  std::error_code error;
#ifndef _WIN32
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  // Some file systems have no such call, and say so with EINVAL.
  if (descriptor < 0 || (fsync(descriptor) != 0 && errno != EINVAL))
    error.assign(errno, std::generic_category());
  if (descriptor >= 0) close(descriptor);
#endif
  return error;
}

std::error_code renameToNew(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::create_hard_link(from, to, error);
  if (!error) {
    fs::remove(from, error);
    return {};
  }
  // FAT, as on most USB sticks, has no links.
  if (isThere(to)) return std::make_error_code(std::errc::file_exists);
  fs::rename(from, to, error);
  return error;
}

StagedFiles::~StagedFiles() {
  std::error_code ignored;
  for (const StagedFile& file : files_) fs::remove(file.temporary, ignored);
  for (const fs::path& folder : createdFolders_ | std::views::reverse) fs::remove(folder, ignored);
}

void StagedFiles::createFolder(const fs::path& folder) {  // NOLINT(misc-no-recursion)
  std::error_code error;
  if (folder.empty() || fs::is_directory(folder, error)) return;
  if (folder.has_relative_path()) createFolder(folder.parent_path());
  if (fs::create_directory(folder, error)) createdFolders_.push_back(folder);
  if (error == std::errc::file_exists) error = std::make_error_code(std::errc::not_a_directory);
  if (error) failWith(CannotWrite, folder, error.message());
}

void StagedFiles::checkReplaceable(const fs::path& target) const {
  if (!isThere(target)) return;
  std::error_code ignored;
  if (fs::is_directory(target, ignored)) {
    failWith(CannotWrite, target, std::make_error_code(std::errc::is_a_directory).message());
  }
  if (ifExists_ == IfExists::Refuse) fail(Exists, target);
}

StagedFile StagedFiles::add(const fs::path& target) {
  checkReplaceable(target);
  createFolder(target.parent_path());
  return files_.emplace_back(target, temporaryBeside(target));
}

void StagedFiles::supersede(const fs::path& folder, const std::function<bool(const std::string&)>& isOurs) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
       entry.increment(error)) {
    if (!isOurs(utf8Of(entry->path().filename()))) continue;
    checkReplaceable(entry->path());
    superseded_.push_back(entry->path());
  }
}

std::vector<fs::path> StagedFiles::commit() {
  std::vector<StagedFile> movedAside;
  std::vector<fs::path> placed;
  std::error_code ignored;
  const auto rollBackOn = [&](const std::error_code& error, const fs::path& target) {
    if (!error) return;
    for (const fs::path& path : placed) fs::remove(path, ignored);
    for (const StagedFile& old : movedAside) fs::rename(old.temporary, old.target, ignored);
    if (error == std::errc::file_exists) fail(Exists, target);
    failWith(CannotWrite, target, error.message());
  };
  const auto moveAside = [&](const fs::path& target) {
    if (ifExists_ == IfExists::Refuse || !isThere(target)) return;
    const fs::path aside = temporaryBeside(target);
    std::error_code error;
    fs::rename(target, aside, error);
    rollBackOn(error, target);
    movedAside.emplace_back(target, aside);
  };

  for (const fs::path& old : superseded_) moveAside(old);
  for (const StagedFile& file : files_) {
    std::error_code error;
    // The last file needs no way back, so a single one is replaced in one step.
    if (ifExists_ == IfExists::Replace && &file == &files_.back()) {
      fs::rename(file.temporary, file.target, error);
    } else {
      moveAside(file.target);
      error = renameToNew(file.temporary, file.target);
    }
    rollBackOn(error, file.target);
    placed.push_back(file.target);
  }
  for (const StagedFile& old : movedAside) fs::remove(old.temporary, ignored);
  for (const fs::path& old : superseded_) fs::remove(old.parent_path(), ignored);  // Only if it is empty now.
  files_.clear();
  createdFolders_.clear();
  return placed;
}

}  // namespace endplate
