#include "core/volume/run_sampling.h"

#include <cstring>

#include "core/execution/vectorised.h"
#include "core/volume/sampling.h"

namespace endplate {
namespace {

using Position = std::array<float, 3>;

/// Needs two voxels along each axis. Returns how many points inside the image lie beside one without data.
template <class T>
ENDPLATE_VECTORISED int interpolateRun(const T* voxels, std::array<int, 3> size, Position start,
                                       Position step, Run<float>& result) {
  std::array<Run<int>, 3> whole;
  std::array<Run<float>, 3> share;
  Run<int> outside{};
  for (int axis = 0; axis < 3; ++axis) {
    const auto last = static_cast<float>(size[axis] - 1);
    for (int n = 0; n < kRun; ++n) {
      const float at = start[axis] + (step[axis] * static_cast<float>(n));
      const float nearest = std::min(last, std::max(0.0F, at));
      outside[n] += (at < -0.5F ? 1 : 0) + (at >= last + 0.5F ? 1 : 0);
      whole[axis][n] = static_cast<int>(std::min(nearest, last - 1));
      share[axis][n] = nearest - static_cast<float>(whole[axis][n]);
    }
  }
  const std::ptrdiff_t dy = size[0];
  const std::ptrdiff_t dz = dy * size[1];
  Run<std::ptrdiff_t> offsets;
  for (int n = 0; n < kRun; ++n) offsets[n] = whole[0][n] + (whole[1][n] * dy) + (whole[2][n] * dz);
  // Each point's four pairs of neighbours along the first index.
  std::array<std::array<T, std::size_t{2} * kRun>, 4> pairs;
  for (std::size_t n = 0; n < kRun; ++n) {
    const auto fetch = [&](int row, std::ptrdiff_t offset) {
      std::memcpy(&pairs[row][2 * n], voxels + offsets[n] + offset, 2 * sizeof(T));
    };
    fetch(0, 0);
    fetch(1, dy);
    fetch(2, dz);
    fetch(3, dy + dz);
  }
  const auto mix = [](float a, float b, float part) { return a + (part * (b - a)); };
  std::array<Run<float>, 4> rows;
  for (int row = 0; row < 4; ++row) {
    for (std::size_t n = 0; n < kRun; ++n)
      rows[row][n] = mix(floatOf(pairs[row][2 * n]), floatOf(pairs[row][(2 * n) + 1]), share[0][n]);
  }
  int lacking = 0;
  Run<float> values;
  for (int n = 0; n < kRun; ++n) {
    const float value =
        mix(mix(rows[0][n], rows[1][n], share[1][n]), mix(rows[2][n], rows[3][n], share[1][n]), share[2][n]);
    lacking += (outside[n] == 0 ? 1 : 0) * (hasData(value) ? 0 : 1);
    values[n] = outside[n] == 0 ? value : kNoData<float>;
  }
  result = values;
  return lacking;
}

}  // namespace

template <class T>
Run<float> sampleRun(const Image<T>& image, const Vec3& start, const Vec3& step) {
  const Index3& size = image.grid().size;
  const Vec3 end = start + step * (kRun - 1.0);
  const auto floats = [](const Vec3& point) {
    return Position{static_cast<float>(point.x()), static_cast<float>(point.y()),
                    static_cast<float>(point.z())};
  };
  Run<float> values;
  values.fill(kNoData<float>);
  if ((start.cwiseMax(end).array() < -1).any() ||
      (start.cwiseMin(end).array() > size.cast<double>().array()).any())
    return values;
  if (size.minCoeff() > 1 &&
      interpolateRun(image.data(), {size.x(), size.y(), size.z()}, floats(start), floats(step), values) == 0)
    return values;
  for (int n = 0; n < kRun; ++n) {
    if (!hasData(values[n])) values[n] = sampleAt(image, start + step * n);
  }
  return values;
}

template Run<float> sampleRun(const Image<std::int8_t>&, const Vec3&, const Vec3&);
template Run<float> sampleRun(const Image<std::int16_t>&, const Vec3&, const Vec3&);
template Run<float> sampleRun(const Image<float>&, const Vec3&, const Vec3&);

}  // namespace endplate
