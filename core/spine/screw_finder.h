#pragma once

#include "core/execution/work.h"
#include "core/spine/screw.h"
#include "core/spine/spine.h"
#include "core/volume/volume.h"

namespace endplate {

/// The pedicle screws in the spine's vertebrae and one level beyond them, from head to foot, left before
/// right, each assessed. The grey values may have any scale.
std::vector<Screw> findScrews(const Volume& volume, const Spine& spine, const Work& work = {});

/// Keeps tip, head and diameter, and works out vertebra, side, breach and the proposed grade.
/// A or B is proposed only where the scan shows the pedicle's wall.
Screw assessScrew(const Screw& screw, const Volume& volume, const Spine& spine);

}  // namespace endplate
