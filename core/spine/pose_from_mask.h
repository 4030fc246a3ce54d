#pragma once

#include "core/spine/occupancy.h"
#include "core/spine/spine.h"

namespace endplate {

/// Centres, standard planes and body size, measured on a mask. `start` has to be right to within about
/// 20 degrees and half a body. The level matters only for C1 and C2, which have no pair of endplates.
/// Where a wall or an endplate is unseen, the body keeps the size of `start`.
/// Empty if the mask holds no body there. Refines predictions and makes references alike.
std::optional<Pose> poseFromMask(const Mask& mask, Level level, const Pose& start, const IsSeen& isSeen);

/// Every vertebra of a label image in VerSe numbers, with its mask and pose, in any patient position.
/// One that reaches the edge of the image is flagged CutOff; one without a body in view is Doubtful
/// as well, and its pose is only a rough place.
Spine spineFromLabels(const LabelImage& labels);

/// Whether the scan shows the whole body.
bool bodyIsSeen(const Pose& pose, const IsSeen& isSeen);

}  // namespace endplate
