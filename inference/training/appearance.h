#pragma once

#include "inference/training/case_store.h"

namespace endplate {

struct AppearanceRange {
  double spacing;  ///< About a voxel's size in millimetres, to scale blur and noise by.
  /// The grey scale that prediction finds may differ from a sample's own by these factors.
  double leastContrast;
  double mostContrast;
};

/// Makes clean scans look as if other devices had taken them of other patients, and normalises them.
/// Covers the noise, blur, low resolution, brightness, contrast and gamma of both papers, and adds weak
/// bone, thick slices, sharp kernels, shading and the rim of a cone beam's field.
Tensor networkInput(const CaseStore::Scans& scans, const AppearanceRange& range);

}  // namespace endplate
