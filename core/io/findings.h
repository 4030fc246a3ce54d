#pragma once

#include "core/io/scan.h"

namespace endplate {

inline ScanFinding missingSlices(const std::vector<SliceGap>& gaps, const Grid& grid) {
  double slices = 0;
  for (const SliceGap& gap : gaps) slices += gap.count;
  return {.code = ScanFinding::Code::MissingSlices,
          .numbers = {slices, static_cast<double>(gaps.size()), slices * grid.spacing.z()}};
}

}  // namespace endplate
