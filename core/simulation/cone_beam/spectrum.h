#pragma once

#include <algorithm>
#include <array>

namespace endplate {

/// One band of a filtered 110 kV beam: its share of the signal, and attenuations per millimetre.
struct EnergyBand {
  float share;
  float water;
  float bone;
  float titanium;
  float steel;
};

// clang-format off
inline constexpr std::array<EnergyBand, 6> kSpectrum{{
    {0.14F, 0.0268F, 0.1278F, 0.981F, 2.87F},  //  40 keV
    {0.20F, 0.0227F, 0.0814F, 0.537F, 1.55F},  //  50
    {0.25F, 0.0206F, 0.0604F, 0.339F, 0.95F},  //  60
    {0.19F, 0.0193F, 0.0494F, 0.237F, 0.65F},  //  70
    {0.16F, 0.0180F, 0.0405F, 0.160F, 0.41F},  //  85
    {0.06F, 0.0171F, 0.0356F, 0.121F, 0.29F},  // 100
}};
// clang-format on

/// As shares of pure water and of cortical bone.
struct Densities {
  float water = 0;
  float bone = 0;
};

/// Takes the CT to have been made at 70 keV, and what is denser than muscle to be partly bone.
constexpr Densities densitiesOf(float hu) {
  constexpr float kBoneOverWater = kSpectrum[3].bone / kSpectrum[3].water;
  const float bone = std::clamp((hu - 60) / (1000 * (kBoneOverWater - 1)), 0.0F, 1.0F);
  return {.water = std::max(1 + (hu / 1000) - (bone * kBoneOverWater), 0.0F), .bone = bone};
}

}  // namespace endplate
