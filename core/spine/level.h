#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace endplate {

enum class Region : std::uint8_t { Cervical, Thoracic, Lumbar };

/// The values are VerSe's label numbers. T13 lies between T12 and L1, so order by rank(), not by value.
// clang-format off
enum class Level : std::uint8_t {
  C1 = 1, C2, C3, C4, C5, C6, C7,
  T1, T2, T3, T4, T5, T6, T7, T8, T9, T10, T11, T12,
  L1, L2, L3, L4, L5, L6,
  T13 = 28,
};
// clang-format on

enum class LevelSource : std::uint8_t { Guess, Landmark, Confirmed };

/// Label values for what is not a vertebra.
enum class Tissue : std::uint8_t {
  Sacrum = 26,
  OtherBone = 40,
  Disc,
  Lung,
  Vessel,
  Muscle,
  Organ,
  Cord,
  Cartilage
};

constexpr int labelOf(Level level) { return static_cast<int>(level); }
constexpr int labelOf(Tissue tissue) { return static_cast<int>(tissue); }
std::optional<Level> levelOfLabel(int label);

/// Position from the head: C1 is 0, T13 is 19, L6 is 25.
int rank(Level level);
Region regionOf(Level level);

std::string nameOf(Level level);
/// "cervical", "thoracic" or "lumbar", as written to files.
std::string_view nameOf(Region region);
/// "guess", "landmark" or "confirmed", as written to files.
std::string_view nameOf(LevelSource source);
/// Reads "L3" or "l3".
std::optional<Level> levelOfName(std::string_view name);

}  // namespace endplate
