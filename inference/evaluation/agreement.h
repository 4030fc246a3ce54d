#pragma once

#include "core/spine/spine.h"

namespace endplate {

/// How far another method's nearest centroid is from this one, in millimetres, up to the body's depth.
double disagreement(const Pose& pose, const Spine& other);

/// Spearman's correlation of two equally long lists; ties share their mean rank.
double rankCorrelation(const std::vector<double>& first, const std::vector<double>& second);

}  // namespace endplate
