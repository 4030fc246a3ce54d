#include "core/spine/level.h"

#include <array>

namespace endplate {

std::optional<Level> levelOfLabel(int label) {
  if ((label >= labelOf(Level::C1) && label <= labelOf(Level::L6)) || label == labelOf(Level::T13)) {
    return static_cast<Level>(label);
  }
  return std::nullopt;
}

int rank(Level level) {
  if (level == Level::T13) return labelOf(Level::T12);
  return level <= Level::T12 ? labelOf(level) - 1 : labelOf(level);
}

Region regionOf(Level level) {
  if (rank(level) < rank(Level::T1)) return Region::Cervical;
  return rank(level) < rank(Level::L1) ? Region::Thoracic : Region::Lumbar;
}

std::string nameOf(Level level) {
  constexpr std::array kFirst{Level::C1, Level::T1, Level::L1};
  const auto region = static_cast<std::size_t>(regionOf(level));
  return "CTL"[region] + std::to_string(rank(level) - rank(kFirst.at(region)) + 1);
}

std::string_view nameOf(Region region) {
  return std::array{"cervical", "thoracic", "lumbar"}.at(static_cast<std::size_t>(region));
}

std::string_view nameOf(LevelSource source) {
  return std::array{"guess", "landmark", "confirmed"}.at(static_cast<std::size_t>(source));
}

std::optional<Level> levelOfName(std::string_view name) {
  std::string upper(name);
  if (!upper.empty() && upper[0] >= 'a' && upper[0] <= 'z') upper[0] -= 'a' - 'A';
  for (int label = 1; label <= labelOf(Level::T13); ++label) {
    if (const auto level = levelOfLabel(label); level && nameOf(*level) == upper) return level;
  }
  return std::nullopt;
}

}  // namespace endplate
