#include "core/simulation/cone_beam/reconstruction.h"

#include <atomic>
#include <bit>

#include <unsupported/Eigen/FFT>

#include "core/execution/parallel.h"

namespace endplate {
namespace {

using std::numbers::pi;

constexpr double kSource = Orbit::kSourceDistance;
constexpr double kWidestExtrapolation = 110;
/// From the detector's edge to beyond the shadow of the cube's corners.
constexpr double kCornerReach = 36;
/// The blur of focal spot and scintillator, as a standard deviation in millimetres.
constexpr double kBlur = 0.25;

/// A line that is measured twice gets two weights that add up to one.
double parkerWeight(double angle, double fan) {
  constexpr double kSpare = (Orbit::kArc - pi) / 2;
  fan = std::clamp(fan, -0.99 * kSpare, 0.99 * kSpare);
  const double ramp = std::min({angle / (kSpare + fan), (Orbit::kArc - angle) / (kSpare - fan), 2.0});
  return std::pow(std::sin(pi / 4 * ramp), 2);
}

/// From the ramp's kernel in space, because sampling it in frequency would shift every grey value.
Eigen::ArrayXf rampResponse(Eigen::FFT<float>& fft, int length, double pixel) {
  Eigen::VectorXf kernel = Eigen::VectorXf::Zero(length);
  kernel[0] = static_cast<float>(1 / (4 * pixel));
  for (int n = 1; n < length / 2; n += 2)
    kernel[n] = kernel[length - n] = static_cast<float>(-1 / (pi * pi * n * n * pixel));
  Eigen::VectorXcf spectrum((length / 2) + 1);
  fft.fwd(spectrum.data(), kernel.data(), length);
  const Eigen::ArrayXd frequency = Eigen::ArrayXd::LinSpaced(spectrum.size(), 0, pi);
  const Eigen::ArrayXd window =
      (0.8 + 0.2 * frequency.cos()) * (-(frequency * kBlur / pixel).square() / 2).exp();
  return spectrum.real().array() * window.cast<float>();
}

}  // namespace

Projection filtered(const Projection& water, const Orbit& orbit, int view, const Reconstruction& settings) {
  const int margin = static_cast<int>(kWidestExtrapolation / orbit.pixel);
  const int kept = settings.padCorners ? 1 : static_cast<int>(kCornerReach / orbit.pixel) + 1;
  const int width = orbit.columns + (2 * margin);
  // Long enough for the convolution not to wrap round into the part that is kept.
  const auto length =
      static_cast<int>(std::bit_ceil(static_cast<unsigned>(2 * (orbit.columns + margin + kept))));
  Eigen::FFT<float> fft;
  fft.SetFlag(Eigen::FFT<float>::HalfSpectrum);
  const Eigen::ArrayXf response = rampResponse(fft, length, orbit.pixel);

  Eigen::ArrayXf across(width);
  Eigen::ArrayXf parker(width);
  for (int n = 0; n < width; ++n) {
    across[n] = static_cast<float>(orbit.across(n - margin) / kSource);
    parker[n] = static_cast<float>(parkerWeight(orbit.angleOf(view), std::atan(across[n])));
  }
  const auto tail = [&](float thickness) -> Eigen::ArrayXf {
    const double reach =
        std::clamp(settings.extrapolation * thickness, orbit.pixel, kWidestExtrapolation) / orbit.pixel;
    return thickness *
           (1 - (Eigen::ArrayXf::LinSpaced(margin, 1, static_cast<float>(margin)) / static_cast<float>(reach))
                    .square())
               .max(0);
  };
  // The blur along the axis, which the ramp's window does not reach.
  const auto beside = static_cast<float>(std::min(std::pow(kBlur / orbit.pixel, 2) / 2, 0.28));

  Projection result(orbit.rows, orbit.columns + (2 * kept));
  Eigen::ArrayXf line(length);
  Eigen::ArrayXcf spectrum(response.size());
  for (int row = 0; row < orbit.rows; ++row) {
    line.setZero();
    auto measured = line.segment(margin, orbit.columns);
    measured = (1 - (2 * beside)) * water.row(row) +
               beside * (water.row(std::max(row - 1, 0)) + water.row(std::min(row + 1, orbit.rows - 1)));
    line.head(margin) = tail(measured.head(3).mean()).reverse();
    line.segment(margin + orbit.columns, margin) = tail(measured.tail(3).mean());
    line.head(width) *=
        parker * (1 + static_cast<float>(std::pow(orbit.up(row) / kSource, 2)) + across.square()).rsqrt();
    fft.fwd(spectrum.data(), line.data(), length);
    spectrum *= response;
    fft.inv(line.data(), spectrum.data(), length);
    result.row(row) = line.segment(margin - kept, result.cols());
  }
  return result;
}

Image<std::int16_t> backProject(const std::vector<Projection>& views, const Orbit& orbit,
                                const Reconstruction& settings, const Work& work) {
  const auto voxels = static_cast<int>(std::lrint(kCubeSize / orbit.pixel));
  Image<std::int16_t> cube(
      Grid::centredOn(Vec3::Zero(), Index3::Constant(voxels), Vec3::Constant(orbit.pixel), Mat3::Identity()));
  const Vec3 corner = cube.grid().origin;
  std::atomic<int> done = 0;
  parallelFor(voxels, [&](int j) {
    Eigen::ArrayXXf density = Eigen::ArrayXXf::Zero(voxels, voxels);
    Eigen::ArrayXf column(orbit.rows);
    for (int view = 0; view < orbit.views; ++view) {
      const Projection& projection = views[view];
      const Mat3 toView = orbit.axesOf(view).transpose();
      for (int i = 0; i < voxels; ++i) {
        const Vec3 point = toView * Vec3(corner.x() + (i * orbit.pixel), corner.y() + (j * orbit.pixel), 0);
        if (settings.padCorners && point.squaredNorm() > kFieldRadius * kFieldRadius) continue;
        const double magnification = kSource / (kSource - point.x());
        const double position =
            (point.y() * magnification / orbit.pixel) + (static_cast<double>(projection.cols() - 1) / 2);
        const auto near = static_cast<int>(position);
        const auto weight = static_cast<float>(magnification * magnification * Orbit::kArc / orbit.views);
        const float share = weight * static_cast<float>(position - near);
        column = (weight - share) * projection.col(near) + share * projection.col(near + 1);
        // The ends of the corners' shadows miss the detector.
        const double bottom = ((corner.z() * magnification) - orbit.up(0)) / orbit.pixel;
        const int missed = static_cast<int>(std::max(std::ceil((0.01 - bottom) / magnification), 0.0));
        addResampled(density.col(i).segment(missed, voxels - (2 * missed)), column,
                     bottom + (missed * magnification), magnification);
      }
    }
    for (int k = 0; k < voxels; ++k) {
      for (int i = 0; i < voxels; ++i) {
        const double hu = std::clamp(1000.0 * (density(k, i) - 1), -1000.0, settings.ceilingHu);
        cube(i, j, k) = static_cast<std::int16_t>(
            std::lrint(std::clamp((settings.gain * hu) + settings.offset, -32767.0, 32767.0)));
      }
    }
    work.report(static_cast<double>(++done) / voxels);
  });
  return cube;
}

}  // namespace endplate
