#pragma once

#include <vector>

#include "core/volume/image.h"

namespace endplate {

/// Where tissue and bone lie on a scan's own grey scale, which for a CBCT is not Hounsfield's.
/// Follows any positive linear change of the grey values exactly.
struct GreyScale {
  float tissue = 0;    ///< The median of everything brighter than air.
  float contrast = 1;  ///< From there up to dense bone; 200 to 600 Hounsfield units around a spine.
};

/// The value that this share of `values` lies below. Reorders them; there must be at least one.
float quantile(std::vector<float>& values, double share);

/// From a sample of grey values. NaN, padding and a few per cent of metal have no influence.
GreyScale greyScaleOf(std::vector<float> sample);

GreyScale greyScaleOf(const Image<float>& image);

}  // namespace endplate
