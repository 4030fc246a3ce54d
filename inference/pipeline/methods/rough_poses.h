#pragma once

#include "core/spine/vertebra.h"

namespace endplate {

/// plane-unet and dense-unet give less than a pose. These complete it from how the finds are stacked, well
/// enough to cut a first crop; the mask does the rest.
void completeFromCanalCentres(std::vector<Vertebra>& finds, const Mat3& scanAxes);
void completeFromCentroids(std::vector<Vertebra>& finds, const Mat3& scanAxes);

}  // namespace endplate
