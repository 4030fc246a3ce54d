#include "core/simulation/cone_beam/detector.h"

#include "core/simulation/cone_beam/spectrum.h"

namespace endplate {
namespace {

constexpr double kScatterRange = 35;
/// The attenuation, as a logarithm, of 250 mm of water.
constexpr float kReferenceAttenuation = 5;
constexpr float kElectronicVariance = 3;

Projection transmission(const PathLengths& paths, Alloy alloy) {
  std::array<Projection, kSpectrum.size()> bands;
  Projection total = Projection::Zero(paths.water.rows(), paths.water.cols());
  for (std::size_t n = 0; n < bands.size(); ++n) {
    bands[n] =
        kSpectrum[n].share * (-kSpectrum[n].water * paths.water - kSpectrum[n].bone * paths.bone).exp();
    total += bands[n];
  }
  const int split = paths.metalSplit;
  const float part = 1 / static_cast<float>(split * split);
  for (int column = 0; column < paths.metal.cols(); ++column) {
    for (int row = 0; row < paths.metal.rows(); ++row) {
      const float length = paths.metal(row, column);
      for (std::size_t n = 0; length > 0 && n < bands.size(); ++n) {
        const EnergyBand& band = kSpectrum[n];
        const float overTissue = (alloy == Alloy::Titanium ? band.titanium : band.steel) - band.water;
        total(row / split, column / split) -=
            part * bands[n](row / split, column / split) * (1 - std::exp(-overTissue * length));
      }
    }
  }
  return total.max(1e-9F);
}

/// Spreads each pixel along its row and its column, falling off exponentially over `range` pixels.
Projection spread(Projection image, double range) {
  const auto kept = static_cast<float>(std::exp(-1 / range));
  const auto sweep = [&] {
    // Starting from the mean stands in for the patient beyond the detector's edge.
    Eigen::ArrayXf carried = image.rowwise().mean();
    for (auto column : image.colwise()) column = carried = kept * carried + (1 - kept) * column;
    image.rowwise().reverseInPlace();
  };
  for (int axis = 0; axis < 2; ++axis) {
    sweep();
    sweep();
    image.transposeInPlace();
  }
  return image;
}

/// Millimetres of water for every kTableStep of attenuation.
constexpr float kTableStep = 0.05F;
std::vector<float> waterTable() {
  std::vector<float> table(500);
  double length = 0;
  for (std::size_t n = 0; n < table.size(); ++n) {
    for (int newton = 0; newton < 3; ++newton) {
      double signal = 0;
      double slope = 0;
      for (const EnergyBand& band : kSpectrum) {
        signal += band.share * std::exp(-band.water * length);
        slope += band.water * band.share * std::exp(-band.water * length);
      }
      length += (std::log(signal) + (kTableStep * static_cast<double>(n))) * signal / slope;
    }
    table[n] = static_cast<float>(length);
  }
  return table;
}

float waterLength(float attenuation) {
  static const std::vector<float> kTable = waterTable();
  const float position = attenuation / kTableStep;
  const auto index =
      static_cast<std::size_t>(std::clamp(position, 0.0F, static_cast<float>(kTable.size() - 2)));
  return kTable[index] + ((position - static_cast<float>(index)) * (kTable[index + 1] - kTable[index]));
}

}  // namespace

Projection measure(const PathLengths& paths, Alloy alloy, const Exposure& exposure, const Orbit& orbit,
                   Random& random) {
  Projection signal = transmission(paths, alloy);
  const Projection attenuation = -signal.log();
  // A ray scatters in proportion to the matter on its way, and what it scatters is attenuated like itself.
  signal += static_cast<float>(exposure.scatter) / kReferenceAttenuation *
            spread(signal * attenuation, kScatterRange / orbit.pixel);

  // The device raises its output in each view until the dose at the detector is right.
  const float flux = static_cast<float>(exposure.photons * orbit.pixel * orbit.pixel / orbit.views) *
                     std::exp(attenuation.mean());
  for (float& value : signal.reshaped()) {
    const float counts = flux * value;
    value = std::max(counts + (std::sqrt(counts + kElectronicVariance) * random.normal()), 0.5F) / flux;
  }
  return (-signal.log()).eval().unaryExpr(&waterLength);
}

}  // namespace endplate
