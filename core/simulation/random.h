#pragma once

#include <cstdint>
#include <numbers>

namespace endplate {

/// SplitMix64 with its own distributions: those of <random> differ between standard libraries.
class Random {
 public:
  /// Each `stream` of a seed is independent, so that parallel work does not depend on its order.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed) + stream)) {}

  std::uint64_t bits() { return mix(state_ += 0x9E3779B97F4A7C15ULL); }
  double uniform(double low = 0, double high = 1) {
    return low + ((high - low) * static_cast<double>(bits() >> 11U) * 0x1p-53);
  }
  /// From 0 to count - 1.
  int below(int count) { return static_cast<int>(uniform(0, count)); }
  bool chance(double probability) { return uniform() < probability; }
  double sign() { return chance(0.5) ? 1 : -1; }

  /// Mean 0 and deviation 1. A sum of four uniform numbers: fast, and never beyond 3.5.
  float normal() {
    const std::uint64_t four = bits();
    const auto sum = static_cast<int>((four & 0xFFFFU) + ((four >> 16U) & 0xFFFFU) +
                                      ((four >> 32U) & 0xFFFFU) + (four >> 48U));
    return static_cast<float>(sum - (2 * 0xFFFF)) * (std::numbers::sqrt3_v<float> / 0x1p16F);
  }

 private:
  static std::uint64_t mix(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EBULL;
    return value ^ (value >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace endplate
