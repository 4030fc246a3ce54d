#pragma once

#include <map>

#include "inference/pipeline/analysis.h"

namespace endplate {

/// By id, 1 - Dice between each mask and the closest that another method draws there; 1 if none finds it.
/// Leaves out C1 and bodies that the scan cuts, which the U-Nets cannot find. The other methods are loaded
/// from the model's folder, and asked only as long as a vertebra is in dispute. Throws ModelError.
std::map<int, double> disagreements(const Volume& volume, const Spine& spine, const Model& model,
                                    const Work& work = {});

/// Set on simulated scans of training cases, where about half of those above it were poor.
inline constexpr double kDisputedAbove = 0.06;

/// The spine with those vertebrae flagged as disputed on which no other method agrees.
Spine withSecondOpinion(const Volume& volume, Spine spine, const Model& model, const Work& work = {});

}  // namespace endplate
