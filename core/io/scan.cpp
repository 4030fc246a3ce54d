#include "core/io/scan.h"

#include <atomic>

#include "core/execution/parallel.h"
#include "core/io/dicom/stack.h"
#include "core/io/files/input_file.h"
#include "core/io/folders.h"
#include "core/io/images/image_reader.h"

namespace endplate {

namespace fs = std::filesystem;
using enum Problem::Code;

namespace {

/// The share of loadScan's progress that the headers take.
constexpr double kListingShare = 0.25;

DicomFiles readDicomFiles(const std::vector<fs::path>& paths, const Work& work) {
  DicomFiles files(paths.size());
  std::atomic<int> done = 0;
  parallelFor(static_cast<int>(paths.size()), [&](int n) {
    work.throwIfStopped();
    if (lowerCaseName(paths[n]) != "dicomdir") files[n] = readDicomFile(paths[n]);
    if (++done % 16 == 0) work.report(done / static_cast<double>(paths.size()));
  });
  std::erase(files, nullptr);
  return files;
}

bool opens(const Series& series) { return !series.problem; }

std::vector<Series> listFolder(const fs::path& folder, const fs::path& given, const Work& work) {
  const std::vector<fs::path> paths = filesIn(folder, true, work);
  std::vector<Series> list = seriesIn(readDicomFiles(paths, work), given, work);
  // Beside DICOM images, image files are exports and conversions, which must not stand in for the scan.
  const auto hasImages = [](const Series& series) { return series.info.dicom->slices.size() > 1; };
  if (std::ranges::any_of(list, hasImages)) return list;
  for (const fs::path& path : paths) {
    work.throwIfStopped();
    if (isImageFile(path)) list.push_back(describeImageFile(path));
  }
  return list;
}

fs::path folderOf(const fs::path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

/// The volume that a file is part of, from the files beside it.
std::vector<Series> listAround(const fs::path& path, const Work& work) {
  const std::shared_ptr<const DicomFile> given = readDicomFile(path);
  if (!given) return {};
  if (given->problem) return seriesIn({given}, path, work);
  DicomFiles files = readDicomFiles(filesIn(folderOf(path), false, work), work);
  std::erase_if(files, [key = seriesKeyOf(*given)](const auto& file) {
    return seriesKeyOf(*file) != key && !file->isOrphan();
  });
  const std::vector<Series> all = seriesIn(files, path, work);
  std::vector<Series> holding;
  std::ranges::copy_if(all, std::back_inserter(holding), [&](const Series& series) {
    return std::ranges::any_of(series.info.dicom->slices, [&](const Slice& slice) {
      return slice.file->path.filename() == path.filename();
    });
  });
  return holding.empty() ? all : holding;  // It may have been dropped as a copy.
}

std::vector<Series> listUnsorted(const fs::path& path, const Work& work) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) return listFolder(path, path, work);
  const InputFile readable(path);
  if (isImageFile(path)) return {describeImageFile(path)};
  // The index adds nothing to the headers, and its names often no longer match those on the disk.
  if (lowerCaseName(path) == "dicomdir" || isDicomDirectory(path))
    return listFolder(folderOf(path), path, work);
  return listAround(path, work);
}

}  // namespace

std::vector<Series> listSeries(const fs::path& path, const Work& work) {
  std::vector<Series> list = listUnsorted(path, work);
  if (list.empty()) fail(NoScan, path);
  std::ranges::stable_partition(list, opens);
  for (int n = 0; n < std::ssize(list); ++n) list[n].number = n + 1;
  return list;
}

const Series& chooseSeries(const std::vector<Series>& list, std::optional<int> number) {
  const fs::path path =
      list.at(0).info.dicom || list.size() == 1 ? list[0].info.path : folderOf(list[0].info.path);
  const auto count = static_cast<double>(list.size());
  if (number && (*number < 1 || *number > count))
    fail(NoSuchSeries, path, {static_cast<double>(*number), count});
  if (!number) {
    // A damaged volume counts: its sound neighbour must not open in its place.
    const auto volumes = std::ranges::count_if(list, [](const Series& series) {
      return opens(series) ||
             (series.size.z() > 2 && series.info.dicom && series.info.dicom->slices.size() > 1 &&
              (series.problem->code == Truncated || series.problem->code == Corrupt));
    });
    if (volumes > 1 && opens(list[0])) fail(ChooseSeries, path, {static_cast<double>(volumes)});
    if (!opens(list[0]) && list.size() > 1) fail(NoVolume, path, {count});
  }
  const Series& chosen = list[number.value_or(1) - 1];
  if (chosen.problem) throw IoError(*chosen.problem);
  return chosen;
}

Scan loadSeries(const Series& series, const Work& work) try {
  if (series.problem) throw IoError(*series.problem);
  if (!series.info.dicom) return loadImageFile(series, work);
  Scan scan = loadStack(series, work);
  scan.seriesNumber = series.number;
  return scan;
} catch (const std::bad_alloc&) {
  fail(OutOfMemory, series.info.path);
}

Scan loadScan(const fs::path& path, std::optional<int> number, const Work& work) {
  const std::vector<Series> list = listSeries(path, work.part(0, kListingShare));
  return loadSeries(chooseSeries(list, number), work.part(kListingShare, 1));
}

}  // namespace endplate
