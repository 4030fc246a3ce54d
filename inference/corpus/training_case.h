#pragma once

#include <filesystem>

#include "core/spine/spine.h"
#include "core/volume/volume.h"

namespace endplate {

enum class CaseKind : std::uint8_t { Labelled, ModelLabelled, Simulated, Shape, Phantom };
inline constexpr int kCaseKinds = 5;

/// One case of a packed corpus. It can be read without DCMTK or ITK.
struct TrainingCase {
  CaseKind kind = CaseKind::Labelled;
  double maskWeight = 1;  ///< How often the segmenter sees it, against other cases of its kind.
  /// For a scan, its grey values in the code of packGrey. For a shape or a phantom, the labels that a
  /// new scan is rendered from each time.
  LabelImage voxels;
  std::vector<Vertebra> vertebrae;  ///< Those with a sound pose, from head to foot.
  std::vector<Pose> sacrum;         ///< Its first segment, if in view.
  /// Where a vertebra may be that has no sound label. Nothing is learnt around these points.
  std::vector<Vec3> unknown;

  [[nodiscard]] bool isRendered() const { return kind == CaseKind::Shape || kind == CaseKind::Phantom; }
};

TrainingCase caseOfScan(CaseKind kind, const Volume& scan, const Spine& truth);
TrainingCase caseOfShape(CaseKind kind, LabelImage labels, const Spine& truth);

/// The scan of a case in about Hounsfield units. One byte holds each value, in steps of 10 in soft
/// tissue that widen towards air and metal: below the noise everywhere, and small enough to send.
Volume scanOf(const TrainingCase& scanCase);

inline constexpr auto kCaseExtension = ".case";

/// These throw ModelError.
void writeCase(const TrainingCase& trainingCase, const std::filesystem::path& file);
TrainingCase readCase(const std::filesystem::path& file);
/// Every case in the folder, ordered by name.
std::vector<TrainingCase> readCorpus(const std::filesystem::path& folder);

}  // namespace endplate
