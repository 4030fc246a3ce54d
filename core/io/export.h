#pragma once

#include <set>

#include "core/geometry/mesh.h"
#include "core/io/image_files.h"
#include "core/io/scan.h"
#include "core/spine/screw.h"
#include "core/spine/spine.h"

namespace endplate {

/// docs/file-formats.md describes each.
enum class ExportFormat : std::uint8_t {
  Nifti,             ///< segmentation.nii.gz
  NiftiPerVertebra,  ///< masks/L3.nii.gz
  ScanImage,         ///< scan.nii.gz
  Stl,               ///< stl/L3.stl
  StlMerged,         ///< spine.stl
  Json,              ///< vertebrae.json
  DicomSeg,          ///< dicom/segmentation.dcm
  PlaneStacks,       ///< dicom/L3-axial/0001.dcm
  SlicerMarkups,     ///< vertebrae.mrk.json
  VerseJson,         ///< centroids.json
  Csv,               ///< vertebrae.csv, and screws.csv if there are any
  TrainingCase,      ///< ct.nii.gz and vertebrae.nii.gz
  Report,            ///< report.pdf
  DicomReport,       ///< dicom/report.dcm
};

struct Review;

struct Results {
  const Scan& scan;    // NOLINT(*-avoid-const-or-ref-data-members)
  const Spine& spine;  // NOLINT(*-avoid-const-or-ref-data-members)
  /// One per vertebra, in the spine's order; null where it has no mask. Only STL needs them.
  std::vector<std::shared_ptr<const Mesh>> meshes;
  /// For vertebrae.json: warningsOf(scan, spine) from ui/text.
  std::vector<std::string> warnings;
  /// For vertebrae.json, which adds "write" itself.
  std::vector<std::pair<std::string, double>> seconds;
  /// For vertebrae.json and DICOM SEG: what was reviewed and measured, and which masks were touched up.
  const Review* review = nullptr;
  std::vector<Screw> screws;  ///< With a `review`, screwsOf(*review).
  std::string reportPdf;      ///< The bytes, for the two report formats.
};

struct ExportOptions {
  std::set<ExportFormat> formats = {ExportFormat::Nifti, ExportFormat::Stl, ExportFormat::Json};
  /// Refuse throws Problem::Code::Exists before any work: ask the user, then call again with Replace.
  IfExists ifExists = IfExists::Refuse;
};

/// Why these results cannot be written in this format, if they cannot.
std::optional<Problem> whyNot(ExportFormat format, const Results& results);

/// Throws Exists if an earlier export is in the way, so that a caller can find out before a long analysis.
void checkExportFolder(const std::filesystem::path& folder, const ExportOptions& options);

/// Writes all the files into `folder`, or none of them, and returns their paths. Creates `folder`.
std::vector<std::filesystem::path> exportResults(const Results& results, const std::filesystem::path& folder,
                                                 const ExportOptions& options = {}, const Work& work = {});

}  // namespace endplate
