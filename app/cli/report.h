#pragma once

#include "core/io/scan.h"
#include "core/spine/review.h"

namespace endplate {

/// The bytes of the PDF. The viewer beside this program draws it, without a display, so that no other
/// command has to load Qt's graphics.
std::string reportOf(const Scan& scan, const Review& review, bool anonymous, const Work& work);

}  // namespace endplate
