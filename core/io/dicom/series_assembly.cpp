#include <map>
#include <ranges>
#include <set>

#include "core/io/dicom/dicom_text.h"
#include "core/io/dicom/stack.h"
#include "core/io/files/input_file.h"

namespace endplate {

using enum Problem::Code;

namespace {

/// Looser than the corner check, so that a stack that fans out slowly is refused instead of split.
constexpr double kSameCosines = 0.01;
constexpr double kSameSpacing = 0.01;
/// Bounds the search. A series with more directions than this is a turning view, not stacks.
constexpr std::size_t kMostStacks = 256;

/// A file with such a problem may be a slice of a volume, which must not then open as if it were whole.
bool isFault(const Problem& problem) {
  return problem.code != Localiser && problem.code != Projection && problem.code != NotAnImage &&
         problem.code != Segmentation;
}

/// `file` speaks for the series; `stack` may have no slices.
Series seriesOf(const DicomFile& file, DicomStack stack, std::size_t images, std::optional<Problem> problem) {
  bool decoded = true;
  const auto decode = [&](const std::string& value, bool isName) {
    const std::optional<std::string> text = decodeText(value, file.characterSet, isName);
    decoded = decoded && (text || !isName);
    return text.value_or(asciiOnly(value));
  };
  ScanInfo info{.patientName = readableName(decode(file.patientName, true)),
                .patientId = decode(file.patientId, false),
                .time = file.time,
                .description = decode(file.description, false),
                .modality = asciiOnly(file.modality),
                .synthetic = file.synthetic};
  for (const Slice& slice : stack.slices) {
    if (!slice.file->time.empty()) info.time = std::min(info.time, slice.file->time);
  }
  if (!decoded)
    stack.findings.push_back(
        {.code = ScanFinding::Code::NameNotDecoded, .detail = asciiOnly(file.characterSet)});
  if (file.modality == "MR" || file.modality == "PT" || file.modality == "NM" || file.modality == "US") {
    stack.findings.push_back({.code = ScanFinding::Code::NotCt, .detail = file.modality});
  }
  if (problem) problem->detail = asciiOnly(problem->detail);
  info.dicom = std::make_shared<DicomStack>(std::move(stack));
  return {.info = info,
          .size = {file.format.columns, file.format.rows, static_cast<int>(images)},
          .grid = info.dicom->grid,
          .findings = info.dicom->findings,
          .problem = std::move(problem)};
}

Series refused(const Slices& slices, const Problem& problem) {
  return seriesOf(*slices[0].file, {.slices = slices}, slices.size(), problem);
}

Series volumeOf(const Slices& slices, std::vector<ScanFinding> findings) {
  try {
    DicomStack stack = layOut(slices);
    stack.findings.insert(stack.findings.end(), findings.begin(), findings.end());
    const auto file = stack.slices[0].file;
    return seriesOf(*file, std::move(stack), slices.size(), std::nullopt);
  } catch (const IoError& error) {
    return refused(slices, error.problem);
  }
}

Slices slicesOf(const DicomFiles& files) {
  Slices slices;
  for (const auto& file : files) {
    for (const Frame& frame : file->frames) slices.push_back({.file = file, .frame = &frame});
  }
  return slices;
}

/// Groups of parallel slices; `alone` gets those that are parallel to no other.
std::vector<Slices> parallelGroups(const Slices& slices, Slices& alone) {
  std::vector<Slices> groups;
  for (const Slice& slice : slices) {
    const auto group = std::ranges::find_if(groups, [&](const Slices& candidate) {
      const Frame& other = *candidate[0].frame;
      return (other.axes - slice.frame->axes).cwiseAbs().maxCoeff() < kSameCosines &&
             other.spacing.isApprox(slice.frame->spacing, kSameSpacing);
    });
    if (group != groups.end()) {
      group->push_back(slice);
    } else if (groups.size() < kMostStacks) {
      groups.push_back({slice});
    } else {
      alone.push_back(slice);
    }
  }
  for (const Slices& group : groups) {
    if (group.size() == 1) alone.push_back(group[0]);
  }
  std::erase_if(groups, [](const Slices& group) { return group.size() == 1; });
  return groups;
}

/// From sound files of one kind and size.
void addStacks(const DicomFiles& files, const SamePixels& samePixels, std::vector<Series>& list) {
  Slices alone;
  for (const Slices& group : parallelGroups(slicesOf(files), alone)) {
    const Acquisitions acquisitions = splitAcquisitions(group, samePixels);
    if (acquisitions.parts.empty()) {
      list.push_back(refused(group, {.code = SamePosition,
                                     .file = group[0].file->path,
                                     .numbers = {static_cast<double>(group.size())}}));
    }
    double number = 0;
    for (const Slices& part : acquisitions.parts) {
      std::vector<ScanFinding> findings;
      if (acquisitions.duplicates > 0) {
        findings.push_back({.code = ScanFinding::Code::DuplicatesIgnored,
                            .numbers = {static_cast<double>(acquisitions.duplicates)}});
      }
      if (acquisitions.parts.size() > 1) {
        findings.push_back({.code = ScanFinding::Code::SeriesSplit,
                            .numbers = {++number, static_cast<double>(acquisitions.parts.size())}});
      }
      list.push_back(part.size() > 1 ? volumeOf(part, findings)
                                     : refused(part, {.code = SingleSlice, .file = part[0].file->path}));
    }
  }
  if (!alone.empty()) {
    list.push_back(
        refused(alone, {.code = alone.size() > 1 ? NotParallel : SingleSlice, .file = alone[0].file->path}));
  }
}

/// The class and size are unknown where a file is damaged before it gives them.
bool mayBelong(const DicomFile& faulty, const DicomFile& sound) {
  const auto agrees = [](int value, int known) { return value == 0 || value == known; };
  return (faulty.classUid.empty() || faulty.classUid == sound.classUid) &&
         agrees(faulty.format.columns, sound.format.columns) && agrees(faulty.format.rows, sound.format.rows);
}

/// From files with one seriesKeyOf.
void addSeries(const DicomFiles& files, const SamePixels& samePixels, std::vector<Series>& list) {
  std::map<std::tuple<std::string, std::string, int, int>, DicomFiles> kinds;
  for (const auto& file : files) {
    if (file->problem) continue;
    kinds[{file->frameOfReferenceUid, file->classUid, file->format.columns, file->format.rows}].push_back(
        file);
  }
  std::map<Problem::Code, DicomFiles> others;
  for (const auto& file : files) {
    if (file->problem) others[file->problem->code].push_back(file);
  }
  for (const DicomFiles& sound : std::views::values(kinds)) {
    std::optional<Problem> fault;
    std::size_t faultyFiles = 0;
    for (auto& [code, unsound] : others) {
      faultyFiles += std::erase_if(unsound, [&](const auto& file) {
        if (!isFault(*file->problem) || !mayBelong(*file, *sound[0])) return false;
        if (!fault) fault = file->problem;
        return true;
      });
    }
    if (fault) {
      Series series = refused(slicesOf(sound), *fault);
      series.size.z() += static_cast<int>(faultyFiles);
      list.push_back(std::move(series));
    } else {
      addStacks(sound, samePixels, list);
    }
  }
  for (const auto& [code, unsound] : others) {
    if (unsound.empty()) continue;
    const Slices slices = slicesOf(unsound);
    list.push_back(seriesOf(*unsound[0], {.slices = slices}, std::max(slices.size(), unsound.size()),
                            unsound[0]->problem));
  }
}

/// Files that are damaged before they name their series may be missing from any series beside them.
void warnOfDamagedNeighbours(const DicomFiles& files, std::vector<Series>& list) {
  std::map<std::filesystem::path, double> damaged;
  for (const auto& file : files) {
    if (file->isOrphan()) ++damaged[file->path.parent_path()];
  }
  for (Series& series : list) {
    if (series.problem) continue;
    const auto found = damaged.find(series.info.dicom->slices[0].file->path.parent_path());
    if (found == damaged.end()) continue;
    series.findings.push_back({.code = ScanFinding::Code::DamagedFilesNearby, .numbers = {found->second}});
  }
}

}  // namespace

std::string seriesKeyOf(const DicomFile& file) {
  const std::string name = file.patientName.substr(0, file.patientName.find_last_not_of("^= ") + 1);
  std::string key;
  for (const std::string& part :
       {name, file.patientId, file.birthDate, file.studyUid,
        file.seriesUid.empty() ? utf8Of(file.path.parent_path()) + std::to_string(file.seriesNumber)
                               : file.seriesUid}) {
    key += part + '\0';
  }
  return key;
}

std::vector<Series> assembleSeries(const DicomFiles& files, const SamePixels& samePixels) {
  std::set<std::pair<std::string_view, std::string_view>> sound;
  for (const auto& file : files) {
    if (!file->problem && !file->instanceUid.empty()) sound.emplace(file->seriesUid, file->instanceUid);
  }
  std::map<std::string, DicomFiles> bySeries;
  for (const auto& file : files) {
    const bool hasSoundCopy =
        file->problem && isFault(*file->problem) && sound.contains({file->seriesUid, file->instanceUid});
    if (!hasSoundCopy) bySeries[seriesKeyOf(*file)].push_back(file);
  }
  std::vector<const DicomFiles*> ordered;
  ordered.reserve(bySeries.size());
  for (const auto& [unused, members] : bySeries) ordered.push_back(&members);
  std::ranges::stable_sort(ordered, {}, [](const DicomFiles* members) {
    const DicomFile& file = *members->front();
    return std::tuple(std::string_view(file.patientName), std::string_view(file.patientId),
                      std::string_view(file.time).substr(0, 10), file.seriesNumber);
  });
  std::vector<Series> list;
  for (const DicomFiles* members : ordered) addSeries(*members, samePixels, list);
  warnOfDamagedNeighbours(files, list);
  return list;
}

}  // namespace endplate
