#pragma once

#include <optional>

#include "core/execution/work.h"
#include "core/io/problem.h"
#include "core/volume/volume.h"

namespace endplate {

/// Larger input is refused before any voxel is allocated.
inline constexpr int kMaxFiles = 200'000;
inline constexpr int kMaxVoxelsPerAxis = 16'384;
inline constexpr double kMaxVoxels = 1024.0 * 1024 * 4096;

/// What the user should know about a scan that did open. The comments name the `numbers`.
struct ScanFinding {
  enum class Code : std::uint8_t {
    MissingSlices,      ///< Slices, gaps, millimetres in all.
    GantryTilt,         ///< Degrees.
    ChangingSpacing,    ///< Smallest, largest and resulting millimetres.
    SpacingTagWrong,    ///< The tag's millimetres, the positions' millimetres.
    DuplicatesIgnored,  ///< Images.
    SeriesSplit,        ///< This part, parts.
    LossyCompression,
    SlicesShifted,       ///< Most millimetres by which a slice lies beside the line of the others.
    Inverted,            ///< MONOCHROME1 was turned round, so that bone is bright.
    NotCt,               ///< `detail` is the modality.
    NameNotDecoded,      ///< `detail` is the character set.
    SformOverQform,      ///< Millimetres by which they differ at most.
    QformOverSform,      ///< The sform is set, but unusable.
    OrientationAssumed,  ///< The file names no patient axes, so the format's default was taken.
    DamagedFilesNearby,  ///< Files that may belong to this series; listSeries names them.
  };

  Code code{};
  std::array<double, 3> numbers{};
  std::string detail;

  bool operator==(const ScanFinding&) const = default;
};

/// The files and frames behind a series. Only core/io looks inside.
struct DicomStack;

/// All text is UTF-8, and empty where the scan does not say.
struct ScanInfo {
  std::string patientName;  ///< Ready to show: "Family, Given".
  std::string patientId;
  std::string time;         ///< The scanner's clock: "2026-03-01 14:05:09", or the date alone.
  std::string description;  ///< The series description, or an image file's name.
  std::string modality;
  bool synthetic = false;      ///< A phantom or a simulation, not a patient.
  std::filesystem::path path;  ///< The image file or, for DICOM, what listSeries was given.
  /// The source images that DICOM exports refer to; null for NIfTI, NRRD and MetaImage.
  std::shared_ptr<const DicomStack> dicom;
};

/// One thing found under a path.
struct Series {
  int number = 0;  ///< From 1, as `--series` takes it. Those that can be opened come first.
  ScanInfo info;
  Index3 size = Index3::Zero();       ///< Columns, rows and images, as stored.
  Grid grid;                          ///< Of the volume that it opens as.
  std::vector<ScanFinding> findings;  ///< As far as the headers show them.
  std::optional<Problem> problem;     ///< Why it cannot be opened.
};

struct Scan {
  Volume volume;
  ScanInfo info;
  /// 32 hex digits over voxels, geometry and DICOM identifiers: the same wherever the files are copied,
  /// and different for any other scan. It reveals nothing about the patient.
  std::string identity;
  std::vector<ScanFinding> findings;
  int seriesNumber = 1;  ///< With `info.path`, what opens it again.
};

/// Reads headers only. `path` is a folder (searched to any depth), a DICOMDIR, an image file, or one
/// DICOM file, which stands for its whole series. Never empty: it throws IoError instead.
std::vector<Series> listSeries(const std::filesystem::path& path, const Work& work = {});

/// The series with this number, or else the only one that can be opened. Throws that series' problem,
/// ChooseSeries, NoSuchSeries or NoVolume.
const Series& chooseSeries(const std::vector<Series>& list, std::optional<int> number = {});

Scan loadSeries(const Series& series, const Work& work = {});

/// listSeries, chooseSeries and loadSeries in one.
Scan loadScan(const std::filesystem::path& path, std::optional<int> number = {}, const Work& work = {});

/// Grey bytes row by row, top row first, with square pixels.
struct Thumbnail {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> grey;
};

/// The middle slice, also of a localiser. Empty if there is no picture to be had.
Thumbnail thumbnailOf(const Series& series, int longestSide = 128);

}  // namespace endplate
