#pragma once

#include "core/simulation/phantom/column.h"

namespace endplate {

/// The bone of one segment. Its lower joints reach for the upper joints of the segment `below`.
Solid vertebraShape(const Segment& segment, const Segment& below, const PhantomSpec& spec);

Solid sacrumShape(const Segment& first, const PhantomSpec& spec);

}  // namespace endplate
