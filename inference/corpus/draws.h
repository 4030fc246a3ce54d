#pragma once

#include <numeric>
#include <vector>

#include "core/geometry/vec.h"
#include "core/simulation/random.h"

namespace endplate {

/// The random numbers of one sample. They follow from its place in the run alone, so that a resumed run
/// meets the same samples.
class Draws : public Random {
 public:
  Draws(std::uint64_t seed, std::uint64_t step, std::uint64_t sample)
      : Random(seed, (step << 20U) + sample) {}

  double logUniform(double low, double high) { return std::exp(uniform(std::log(low), std::log(high))); }

  std::size_t weighted(const std::vector<double>& weights) {
    double left = uniform(0, std::accumulate(weights.begin(), weights.end(), 0.0));
    std::size_t chosen = 0;
    for (std::size_t n = 0; n < weights.size() && left >= 0; ++n) {
      if (weights[n] > 0) chosen = n;
      left -= weights[n];
    }
    return chosen;
  }

  Vec3 normalVector(double sigma) { return sigma * Vec3{normal(), normal(), normal()}; }
  Vec3 uniformVector(double low, double high) {
    return Vec3{uniform(low, high), uniform(low, high), uniform(low, high)};
  }
  Vec3 direction() { return normalVector(1).normalized(); }
  Mat3 turnUpTo(double angleDegrees) {
    const Vec3 axis = direction();
    return rotationAbout(axis, uniform(0, angleDegrees));
  }
};

}  // namespace endplate
