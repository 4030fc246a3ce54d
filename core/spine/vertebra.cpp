#include "core/spine/vertebra.h"

#include <array>

namespace endplate {

std::string_view nameOf(VertebraFlag flag) {
  return std::array{"cut_off", "gap", "metal", "doubtful", "disputed"}.at(static_cast<std::size_t>(flag));
}

}  // namespace endplate
