#include "render/scenes/grey_layer.h"

#include <atomic>
#include <thread>

#include "core/execution/vectorised.h"
#include "core/volume/grey_scale.h"
#include "core/volume/run_sampling.h"
#include "core/volume/sampling.h"

namespace endplate {
namespace {

/// No data becomes black.
ENDPLATE_VECTORISED Run<Colour> shade(const Run<float>& values, const GreyWindow& window) {
  const auto black = static_cast<float>(window.level - (window.width / 2));
  const auto gain = static_cast<float>(255 / window.width);
  Run<Colour> colours;
  for (int n = 0; n < kRun; ++n) {
    const float grey = std::min(255.0F, std::max(0.0F, ((values[n] - black) * gain) + 0.5F));
    const auto byte = static_cast<Colour>(static_cast<int>(grey));
    colours[n] = kBlack | (byte << 16U) | (byte << 8U) | byte;
  }
  return colours;
}

template <class T>
void drawImage(const Volume& volume, const Image<T>& image, const ViewFrame& frame, const GreyWindow& window,
               Picture& picture) {
  const auto indexOf = [&](double x, double y) { return image.grid().toIndex(frame.toWorld({x, y})); };
  const Vec3 corner = indexOf(0.5, 0.5);
  const Vec3 across = indexOf(1.5, 0.5) - corner;
  const Vec3 down = indexOf(0.5, 1.5) - corner;
  const auto drawRun = [&](int x, int y) {
    const int count = std::min(kRun, frame.width - x);
    const Vec3 start = corner + across * x + down * y;
    const Run<float> values = sampleRun(image, start, across);
    std::copy_n(shade(values, window).begin(), count, &picture(x, y));
    for (int n = 0; n < count && !volume.gaps.empty(); ++n) {
      if (hasData(values[n]) || (x + n + y) % 14 >= 4) continue;
      if (liesInGap(volume, frame.toWorld({x + n + 0.5, y + 0.5}))) picture(x + n, y) = kGapColour;
    }
  };
  // Runs below each other share cache lines.
  std::atomic<int> nextTop = 0;
  const auto drawBands = [&] {
    for (int top = nextTop.fetch_add(kRun); top < frame.height; top = nextTop.fetch_add(kRun)) {
      for (int x = 0; x < frame.width; x += kRun) {
        for (int y = top; y < std::min(top + kRun, frame.height); ++y) drawRun(x, y);
      }
    }
  };
  // Not parallelFor: OpenMP's threads would spin on after each picture, while the 3D view needs the cores.
  constexpr std::size_t kPixelsPerThread = 100'000;
  static const std::size_t kCores = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
  std::vector<std::jthread> helpers(std::min(picture.pixels.size() / kPixelsPerThread, kCores - 1));
  for (std::jthread& helper : helpers) helper = std::jthread(drawBands);
  drawBands();
}

}  // namespace

GreyWindow windowOf(WindowPreset preset, const GreyWindow& bone) {
  // For a bone window of 1700 around 450 Hounsfield units: 440 around 40, and 3400 around 1150.
  constexpr std::array kChanges{GreyWindow{0, 1}, GreyWindow{-0.24, 0.26}, GreyWindow{0.41, 2}};
  const GreyWindow& change = kChanges.at(static_cast<std::size_t>(preset));
  return {.level = bone.level + (change.level * bone.width), .width = change.width * bone.width};
}

GreyWindow boneWindowOf(const Volume& volume) {
  constexpr int kSamples = 30;
  const Grid& grid = volume.grid();
  const Vec3 spacing = grid.spacing.cwiseProduct(grid.size.cast<double>()) / kSamples;
  const GreyScale scale = greyScaleOf(
      resample(volume, Grid::centredOn(grid.centre(), Index3::Constant(kSamples), spacing, grid.direction)));
  // Soft tissue comes out dark grey, and only the densest cortex white.
  return {.level = scale.tissue + (1.3 * scale.contrast), .width = 5 * scale.contrast};
}

void drawGrey(const Volume& volume, const ViewFrame& frame, const GreyWindow& window, Picture& picture) {
  picture.resize(frame.width, frame.height);
  std::visit([&](const auto& image) { drawImage(volume, image, frame, window, picture); }, volume.image);
}

}  // namespace endplate
