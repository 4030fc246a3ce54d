#include "core/io/folders.h"

#include <set>

#include "core/io/dicom/frame_reader.h"
#include "core/io/dicom/stack.h"
#include "core/io/files/staged_files.h"

namespace endplate {

namespace fs = std::filesystem;
using enum Problem::Code;

std::vector<fs::path> filesIn(const fs::path& top, bool toAnyDepth, const Work& work) {
  std::vector<fs::path> files;
  std::vector<fs::path> folders = {top};
  std::set<fs::path> visited;
  int entries = 0;
  while (!folders.empty()) {
    const fs::path folder = std::move(folders.back());
    folders.pop_back();
    std::error_code error;
    std::error_code ignored;
    if (!visited.insert(fs::canonical(folder, ignored)).second) continue;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
         entry.increment(error)) {
      work.throwIfStopped();
      if (++entries > kMaxFiles) fail(TooManyFiles, top, {kMaxFiles});
      if (entry->is_regular_file(ignored)) {
        // A write that is under way, or that was cut short by a crash, is not part of a scan.
        if (!isTemporary(entry->path())) files.push_back(entry->path());
      } else if (toAnyDepth && entry->is_directory(ignored)) {
        folders.push_back(entry->path());
      }
    }
    if (error && (folder == top || error != std::errc::permission_denied))
      failWith(Unreadable, folder, error.message());
  }
  std::ranges::sort(files, {}, [](const fs::path& path) -> const auto& { return path.native(); });
  return files;
}

std::vector<Series> seriesIn(const DicomFiles& files, const fs::path& path, const Work& work) {
  FrameReader reader;
  std::vector<Series> list = assembleSeries(files, [&](const Slice& one, const Slice& other) {
    work.throwIfStopped();
    try {
      return one.frame->slope == other.frame->slope && one.frame->intercept == other.frame->intercept &&
             reader.read(one) == reader.read(other);
    } catch (const IoError&) {
      return false;
    }
  });
  for (Series& series : list) series.info.path = path;
  return list;
}

}  // namespace endplate
