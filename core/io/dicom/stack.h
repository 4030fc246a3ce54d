#pragma once

#include "core/io/dicom/dicom_file.h"
#include "core/io/dicom/slice_spacing.h"
#include "core/io/scan.h"

namespace endplate {

struct DicomStack {
  Slices slices;  ///< In the order of the grid's third axis. The rest is set only if they form a volume.
  Grid grid;
  SlicePlan plan;
  std::vector<Vec2> shifts;  ///< Of each slice's first pixel, as a column and row of the grid.
  std::vector<ScanFinding> findings;
};

/// Places two or more parallel slices of one size, none at the depth of another, and checks each one's
/// corners against the result. Reads no file.
DicomStack layOut(Slices slices);

/// Depths along the first slice's normal that differ by less than this, in millimetres, are the same.
inline constexpr double kSameDepth = 0.01;

/// Whether two images hold the same pixels.
using SamePixels = std::function<bool(const Slice&, const Slice&)>;

struct Acquisitions {
  std::vector<Slices> parts;  ///< Each with one slice per depth. Empty if they cannot be told apart.
  int duplicates = 0;
};

/// Drops copies from parallel slices, and splits the rest into the volumes that they hold.
Acquisitions splitAcquisitions(const Slices& slices, const SamePixels& samePixels);

/// Everything that the files hold, unnumbered and without paths. Reads no file but through `samePixels`.
std::vector<Series> assembleSeries(const DicomFiles& files, const SamePixels& samePixels);

/// Equal for the files of one series of one patient.
std::string seriesKeyOf(const DicomFile& file);

Scan loadStack(const Series& series, const Work& work);

}  // namespace endplate
