#pragma once

#include "core/volume/image.h"

namespace endplate {

/// Gaussian blur with a standard deviation in millimetres. Everything outside the image counts as 0.
Image<float> blurred(Image<float> image, double sigma);

}  // namespace endplate
