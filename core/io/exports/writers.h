#pragma once

#include "core/io/export.h"
#include "core/io/files/staged_files.h"

namespace endplate {

/// Each vertebra's name in files: "L3", or "vertebra-101" while its level is a guess.
std::vector<std::string> exportNames(const Spine& spine);
bool isExportName(std::string_view name);

/// One of a vertebra's standard planes, seen as the viewer shows it.
struct StandardPlane {
  std::string_view name;
  /// Columns, in the vertebra's axes: to the right of the picture, down it, and their cross product.
  Mat3 axes;
};

std::array<StandardPlane, 3> standardPlanes();

/// `stlFiles` has a path, or none, for each vertebra.
std::string vertebraeJson(const Results& results, const std::vector<std::string>& stlFiles,
                          double writeSeconds);
std::string slicerMarkups(const Spine& spine);
std::string verseJson(const Spine& spine, const Grid& grid);
std::string csvTable(const Spine& spine);
std::string screwTable(const Results& results);

void writeStl(std::span<const std::shared_ptr<const Mesh>> meshes, bool synthetic, const StagedFile& file);

void writeDicomSeg(const Results& results, const StagedFile& file, const Work& work);
void writeDicomReport(const Results& results, const StagedFile& file);

/// Slices parallel to `plane` through the whole vertebra. One of them passes through its centroid.
Grid planeStackGrid(const Pose& pose, const StandardPlane& plane, const Grid& scan);

struct PlaneStack {
  std::string description;
  Grid grid;
  std::vector<StagedFile> files;  ///< One per slice.
};

void writePlaneStacks(const Scan& scan, const std::vector<PlaneStack>& stacks, const Work& work);

}  // namespace endplate
