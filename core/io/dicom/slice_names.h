#pragma once

#include <algorithm>
#include <string>

namespace endplate {

/// "0007.dcm" for the seventh slice of a series that Endplate writes.
inline std::string sliceFileName(int k) {
  const std::string number = std::to_string(k + 1);
  return std::string(4 - std::min<std::size_t>(number.size(), 4), '0') + number + ".dcm";
}

inline bool isSliceFileName(const std::string& name) {
  const std::size_t digits = name.find_first_not_of("0123456789");
  return digits >= 4 && digits <= 5 && name.substr(digits) == ".dcm";
}

}  // namespace endplate
