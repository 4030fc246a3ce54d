#pragma once

#include "inference/networks/layers.h"

namespace endplate {

/// Ages a crop in place: spurs grow on the rims of the endplates, the facet joints swell, and the bone
/// beneath hardens. `own` is the share of the vertebra that is meant, and grows with it; `neighbours` is
/// that of the vertebrae around it. All are [batch, z, y, x], with voxels of about a millimetre.
void addWear(const Tensor& hounsfield, const Tensor& own, const Tensor& neighbours);

}  // namespace endplate
