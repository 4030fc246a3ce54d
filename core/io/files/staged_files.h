#pragma once

#include <fstream>
#include <functional>
#include <span>
#include <vector>

#include "core/io/if_exists.h"
#include "core/io/problem.h"

namespace endplate {

/// A file that is written under a hidden name until its StagedFiles commit.
struct StagedFile {
  std::filesystem::path target;
  std::filesystem::path temporary;
};

/// Throws CannotWrite with the target's name.
class OutputFile {
 public:
  explicit OutputFile(const StagedFile& file);
  void write(std::span<const std::uint8_t> bytes);
  /// Must be called: a full disk may show only now.
  void close();

 private:
  void check();

  std::filesystem::path target_;
  std::ofstream stream_;
};

void writeText(const StagedFile& file, std::string_view text);

/// Files that appear together or not at all. Without a commit, the disk is left as it was found.
class StagedFiles {
 public:
  explicit StagedFiles(IfExists ifExists) : ifExists_(ifExists) {}
  StagedFiles(const StagedFiles&) = delete;
  StagedFiles& operator=(const StagedFiles&) = delete;
  ~StagedFiles();

  /// Creates the folders that `target` needs. Throws Exists at once if it may not be replaced.
  StagedFile add(const std::filesystem::path& target);

  /// Treats the files in `folder` with such a name as part of what is replaced, so that the rest of
  /// a longer, earlier export cannot mix with this one.
  void supersede(const std::filesystem::path& folder, const std::function<bool(const std::string&)>& isOurs);

  /// Returns the targets.
  std::vector<std::filesystem::path> commit();

 private:
  void createFolder(const std::filesystem::path& folder);
  void checkReplaceable(const std::filesystem::path& target) const;

  IfExists ifExists_;
  std::vector<StagedFile> files_;
  std::vector<std::filesystem::path> superseded_;
  std::vector<std::filesystem::path> createdFolders_;
};

/// An unused, hidden name in the same folder, from where a rename is atomic.
std::filesystem::path temporaryBeside(const std::filesystem::path& target);
bool isTemporary(const std::filesystem::path& path);

/// Clears away the temporary files that a crash left long ago.
void removeAbandonedFiles(const std::filesystem::path& folder);

/// Makes it, if need be, and keeps everyone but its owner out.
void createPrivateFolder(const std::filesystem::path& folder);

/// Waits until a file, or the names in a folder, would survive a power cut.
std::error_code flushToDisk(const std::filesystem::path& path);

/// Renames unless `to` exists, even if another process makes it at the same moment.
std::error_code renameToNew(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace endplate
