#include "core/simulation/phantom/dimensions.h"

#include <array>

#include "core/simulation/random.h"

namespace endplate {
namespace {

using enum Level;

constexpr std::array kLengths{
    &Dimensions::width,         &Dimensions::depth,         &Dimensions::height,
    &Dimensions::disc,          &Dimensions::canalWidth,    &Dimensions::canalDepth,
    &Dimensions::pedicleWidth,  &Dimensions::pedicleHeight, &Dimensions::transverseSpan,
    &Dimensions::spinousLength, &Dimensions::spinousHeight, &Dimensions::facetSpan};
constexpr std::array kShapes{&Dimensions::pedicleAngle, &Dimensions::transverseSweep,
                             &Dimensions::spinousSlope, &Dimensions::facetTurn,
                             &Dimensions::facetRise,    &Dimensions::taper};

/// One number for each of kKeyLevels; the levels between are interpolated.
constexpr std::array kKeyLevels{C2, C3, C6, C7, T1, T4, T7, T10, T12, L1, L3, L5};
using Row = std::array<double, kKeyLevels.size()>;

// Round figures for an adult, in the order of kLengths and kShapes.
// clang-format off
constexpr std::array<Row, kLengths.size()> kLengthRows{{
    //  C2    C3    C6    C7    T1    T4    T7   T10   T12    L1    L3    L5
    {   19,   21,   25,   28,   31,   28,   31,   37,   42,   43,   47,   52},
    { 15.5, 15.5,   17,   17, 17.5, 23.5,   28,   31,   33,   34, 35.5,   35},
    {   18, 13.5,   13,   15, 16.5,   19, 20.5,   23,   26,   27,   28,   27},
    {  4.5,  4.5,    5,  4.5,  4.2,    4,  4.5,    6,  7.5,  8.5, 10.5,   10},
    {   23,   22,   24,   24,   21, 16.5, 16.5, 17.5,   21, 22.5,   23,   26},
    {   17, 14.5,   14,   14,   15, 15.5, 15.5, 15.5, 17.5, 17.5,   16,   17},
    {  6.5,    5,  5.6,  6.5,    8,    5,  5.4,    7,  8.2,  7.6,   10,   15},
    {  8.5,    7,    7,  7.5,  9.5, 11.5,   12, 14.5,   16, 15.5, 14.5, 13.5},
    {   54,   53,   57,   68,   76,   63,   63,   59,   49,   71,   88,   92},
    {   19,   14,   23,   32,   34,   37,   42,   33,   28,   31,   35,   26},
    {   11,    6,    7,    9,   10,   10,   10,   13,   17,   20,   22,   15},
    {   38,   38,   40,   39,   36,   23,   21,   23,   24,   26,   31,   44},
}};
constexpr std::array<Row, kShapes.size()> kShapeRows{{
    {   32,   44,   40,   35,   29,   13,    9,    7,    6,   11,   15,   27},
    {    0,    0,    0,    5,   12,   32,   38,   44,   48,   16,   12,    5},
    {   15,   25,   28,   25,   25,   46,   57,   38,   15,   12,   12,   12},
    {    0,    8,    0,   -3,   -5,  -12,  -14,  -12,   -5,   58,   50,   38},
    {   45,   42,   40,   32,   27,   17,   14,   12,   10,    3,    3,    3},
    { 0.05, 0.05, 0.05, 0.05, 0.05,  0.2,  0.2, 0.13, 0.07, 0.04, 0.02, 0.02},
}};
// The share of each curve that lies between a level and the thoracolumbar junction.
constexpr Row kNeckShare     {1, 0.85, 0.2, 0, 0, 0, 0, 0, 0, 0, 0, 0};
constexpr Row kKyphosisShare {0.9, 0.9, 0.95, 1, 1, 0.8, 0.42, 0.1, 0, 0, 0, 0};
constexpr Row kLordosisShare {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.3, 1};
// clang-format on

double valueAt(const Row& row, double position) {
  std::size_t upper = 0;
  while (upper + 2 < row.size() && position > rank(kKeyLevels[upper + 1])) ++upper;
  const double from = rank(kKeyLevels[upper]);
  const double share = (position - from) / (rank(kKeyLevels[upper + 1]) - from);
  return std::lerp(row[upper], row[upper + 1], std::clamp(share, 0.0, 1.0));
}

/// The level's rank in the tables. Six lumbar vertebrae share the shapes of five.
double positionOf(Level level, const PhantomSpec& spec) {
  if (level == T13) return rank(T12) + 0.5;
  if (!spec.hasL6 || regionOf(level) != Region::Lumbar) return rank(level);
  return rank(L1) + ((rank(level) - rank(L1)) * 0.8);
}

}  // namespace

Dimensions dimensionsOf(Level level, const PhantomSpec& spec) {
  Random patient(spec.seed, 1000);
  Random own(spec.seed, 1000 + labelOf(level));
  const auto deviation = [&] { return spec.individuality * (patient.normal() + (0.35 * own.normal())); };
  const double position = positionOf(level, spec);
  Dimensions size;
  for (std::size_t n = 0; n < kLengths.size(); ++n) {
    const bool variesMuch = kLengths[n] == &Dimensions::pedicleWidth ||
                            kLengths[n] == &Dimensions::spinousLength ||
                            kLengths[n] == &Dimensions::spinousHeight;
    size.*kLengths[n] =
        valueAt(kLengthRows[n], position) * spec.scale * (1 + ((variesMuch ? 0.12 : 0.05) * deviation()));
  }
  for (std::size_t n = 0; n < kShapes.size(); ++n) {
    size.*kShapes[n] = valueAt(kShapeRows[n], position) * (1 + (0.1 * deviation()));
  }
  size.disc *= spec.discHeight;
  return size;
}

double forwardTiltOf(Level level, const PhantomSpec& spec) {
  const double position = positionOf(level, spec);
  const double atJunction = -0.2 * (spec.kyphosis + spec.lordosis);
  const double lowest = std::max(0.0, 1 - ((rank(L5) - position) / 1.6));
  return atJunction + (spec.kyphosis * valueAt(kKyphosisShare, position)) -
         (spec.neckLordosis * valueAt(kNeckShare, position)) +
         (spec.lordosis * valueAt(kLordosisShare, position)) + (spec.steepL5 * lowest);
}

}  // namespace endplate
