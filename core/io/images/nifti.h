#pragma once

#include "core/io/files/staged_files.h"
#include "core/io/scan.h"
#include "core/spine/spine.h"

namespace endplate {

/// Turns LPS into RAS, and back.
inline Vec3 flipRas(const Vec3& point) { return {-point.x(), -point.y(), point.z()}; }

/// In the header's description, which carries nothing else.
inline constexpr std::string_view kSyntheticNifti = "Endplate synthetic scan";

void writeNifti(const LabelImage& labels, const StagedFile& file, const Work& work);
/// The merged masks, of which only a few slices are in memory at a time.
void writeNifti(const Spine& spine, const Grid& grid, const StagedFile& file, const Work& work);
void writeNifti(const Volume& volume, bool synthetic, const StagedFile& file, const Work& work);

}  // namespace endplate
