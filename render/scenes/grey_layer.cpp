#include "render/scenes/grey_layer.h"

#include <atomic>
#include <cstring>
#include <thread>

#include "core/volume/grey_scale.h"
#include "core/volume/sampling.h"

namespace endplate {
namespace {

/// Pixels are worked on in runs of a fixed length, one step at a time, so that the arithmetic is
/// vectorised and many cache misses are under way at once. Runs below each other share cache lines.
constexpr int kRun = 32;
template <class T>
using Run = std::array<T, kRun>;
using Position = Eigen::Vector3f;

bool inGap(const Volume& volume, const Position& index) {
  const Eigen::Array3f fromFace = index.array() + 0.5F;
  if ((fromFace < 0).any() || (fromFace >= volume.grid().size.cast<float>().array()).any()) return false;
  const int slice = static_cast<int>(fromFace.z());
  return std::ranges::any_of(volume.gaps, [slice](const SliceGap& gap) {
    return slice >= gap.first && slice < gap.first + gap.count;
  });
}

/// sampleAt for a run whose every pixel has all eight neighbours. False if one of them holds no data.
template <class T>
bool sampleInterior(const Image<T>& image, const Position& start, const Position& step, Run<float>& values) {
  std::array<Run<int>, 3> whole;
  std::array<Run<float>, 3> share;
  for (int axis = 0; axis < 3; ++axis) {
    const float first = start[axis];
    const float stride = step[axis];
    for (int n = 0; n < kRun; ++n) {
      const float at = first + (stride * static_cast<float>(n));
      whole[axis][n] = static_cast<int>(at);
      share[axis][n] = at - static_cast<float>(whole[axis][n]);
    }
  }
  const std::ptrdiff_t dy = image.grid().size.x();
  const std::ptrdiff_t dz = dy * image.grid().size.y();
  // Each pixel's four pairs of neighbours along the first index.
  constexpr std::ptrdiff_t kPairs = std::ptrdiff_t{4} * kRun;
  std::array<T, 2 * kPairs> pairs;
  for (std::ptrdiff_t n = 0; n < kRun; ++n) {
    const T* voxel = image.data() + whole[0][n] + (whole[1][n] * dy) + (whole[2][n] * dz);
    const auto fetch = [&](std::ptrdiff_t row, std::ptrdiff_t offset) {
      std::memcpy(&pairs[2 * ((row * kRun) + n)], voxel + offset, 2 * sizeof(T));
    };
    fetch(0, 0);
    fetch(1, dy);
    fetch(2, dz);
    fetch(3, dy + dz);
  }
  std::int16_t lacking = 0;
  for (const T value : pairs) lacking = static_cast<std::int16_t>(lacking + (hasData(value) ? 0 : 1));
  const auto mix = [](float a, float b, float part) { return a + (part * (b - a)); };
  std::array<Run<float>, 4> rows;
  for (std::ptrdiff_t row = 0; row < 4; ++row) {
    const T* pair = &pairs[2 * row * kRun];
    for (std::ptrdiff_t n = 0; n < kRun; ++n) rows[row][n] = mix(pair[2 * n], pair[(2 * n) + 1], share[0][n]);
  }
  for (int n = 0; n < kRun; ++n) {
    values[n] =
        mix(mix(rows[0][n], rows[1][n], share[1][n]), mix(rows[2][n], rows[3][n], share[1][n]), share[2][n]);
  }
  return lacking == 0;
}

/// False if the whole run lies outside the image.
template <class T>
bool sampleRun(const Image<T>& image, const Position& start, const Position& step, Run<float>& values) {
  const Position end = start + step * (kRun - 1.0F);
  const Eigen::Array3f low = start.cwiseMin(end);
  const Eigen::Array3f high = start.cwiseMax(end);
  const Eigen::Array3f last = image.grid().size.template cast<float>().array() - 1;
  if ((high < -1).any() || (low > last + 1).any()) return false;
  constexpr float kRounding = 0.01F;
  const bool interior = (low > kRounding).all() && (high < last - kRounding).all();
  if (interior && sampleInterior(image, start, step, values)) return true;
  for (int n = 0; n < kRun; ++n) {
    const Position at = start + step * static_cast<float>(n);
    values[n] = sampleAt(image, at.x(), at.y(), at.z());
  }
  return true;
}

/// No data becomes black.
Run<Colour> shade(const Run<float>& values, const GreyWindow& window) {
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
  const Position step = across.cast<float>();
  const auto drawRun = [&](int x, int y) {
    const int count = std::min(kRun, frame.width - x);
    const Position start = (corner + across * x + down * y).cast<float>();
    Run<float> values;
    if (!sampleRun(image, start, step, values)) {
      std::fill_n(&picture(x, y), count, kBlack);
      return;
    }
    std::copy_n(shade(values, window).begin(), count, &picture(x, y));
    for (int n = 0; n < count && !volume.gaps.empty(); ++n) {
      if (hasData(values[n]) || (x + n + y) % 14 >= 4) continue;
      if (inGap(volume, Position(start + step * static_cast<float>(n)))) picture(x + n, y) = kGapColour;
    }
  };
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

bool inGap(const Volume& volume, const Vec3& point) {
  return inGap(volume, Position(volume.grid().toIndex(point).cast<float>()));
}

void drawGrey(const Volume& volume, const ViewFrame& frame, const GreyWindow& window, Picture& picture) {
  picture.resize(frame.width, frame.height);
  std::visit([&](const auto& image) { drawImage(volume, image, frame, window, picture); }, volume.image);
}

}  // namespace endplate
