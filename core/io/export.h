#pragma once

#include <set>

#include "core/geometry/mesh.h"
#include "core/io/image_files.h"
#include "core/io/scan.h"
#include "core/spine/spine.h"

namespace endplate {

enum class ExportFormat : std::uint8_t {
  Nifti,  ///< segmentation.nii.gz
  Stl,    ///< stl/L3.stl
  Json,   ///< vertebrae.json
};

struct Results {
  const Scan& scan;
  const Spine& spine;
  /// One per vertebra, in the spine's order; null where it has no mask. Only STL needs them.
  std::vector<std::shared_ptr<const Mesh>> meshes;
  /// For vertebrae.json: warningsOf(scan, spine) from ui/text.
  std::vector<std::string> warnings;
  /// For vertebrae.json, which adds "write" itself.
  std::vector<std::pair<std::string, double>> seconds;
};

struct ExportOptions {
  std::set<ExportFormat> formats = {ExportFormat::Nifti, ExportFormat::Stl, ExportFormat::Json};
  /// Refuse throws Problem::Code::Exists before any work: ask the user, then call again with Replace.
  IfExists ifExists = IfExists::Refuse;
};

/// Writes all the files into `folder`, or none of them, and returns their paths. Creates `folder`.
std::vector<std::filesystem::path> exportResults(const Results& results, const std::filesystem::path& folder,
                                                 const ExportOptions& options = {}, const Work& work = {});

}  // namespace endplate
