#pragma once

#include <array>
#include <string_view>

#include "core/geometry/grid.h"

namespace endplate {

/// A letter's position, halved, is its patient axis; the second of each pair runs against LPS.
inline constexpr std::string_view kAxisLetters = "LRPASI";

/// The anatomical direction in which each of the grid's indices grows, as VerSe's files give it.
inline std::array<char, 3> axisCodesOf(const Grid& grid) {
  std::array<char, 3> codes{};
  Mat3 remaining = grid.direction.cwiseAbs();
  for (int n = 0; n < 3; ++n) {
    int patientAxis = 0;
    int index = 0;
    remaining.maxCoeff(&patientAxis, &index);
    codes.at(index) = kAxisLetters[(2 * patientAxis) + (grid.direction(patientAxis, index) < 0 ? 1 : 0)];
    remaining.row(patientAxis).setConstant(-1);
    remaining.col(index).setConstant(-1);
  }
  return codes;
}

}  // namespace endplate
