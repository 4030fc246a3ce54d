#pragma once

#include "core/volume/volume.h"

namespace endplate {

/// NaN for a voxel without data.
template <class T>
inline float floatOf(T voxel) {
  if constexpr (std::is_same_v<T, std::int16_t>) {
    if (!hasData(voxel)) return kNoData<float>;
  }
  return static_cast<float>(voxel);
}

/// Trilinear value at a continuous index; NaN outside the image. Beside a voxel without data the
/// nearest voxel is used, so that the edge of a gap stays where it is.
template <class T>
inline float sampleAt(const Image<T>& image, float x, float y, float z) {
  const int nx = image.grid().size.x();
  const int ny = image.grid().size.y();
  const int nz = image.grid().size.z();
  const auto within = [](float position, int count) {
    return position >= -0.5F && position < static_cast<float>(count) - 0.5F;
  };
  if (!within(x, nx) || !within(y, ny) || !within(z, nz)) return kNoData<float>;
  const int i = static_cast<int>(x);
  const int j = static_cast<int>(y);
  const int k = static_cast<int>(z);
  const float u = std::max(x - static_cast<float>(i), 0.0F);
  const float v = std::max(y - static_cast<float>(j), 0.0F);
  const float w = std::max(z - static_cast<float>(k), 0.0F);
  const std::ptrdiff_t dx = i + 1 < nx ? 1 : 0;
  const std::ptrdiff_t dy = j + 1 < ny ? nx : 0;
  const std::ptrdiff_t dz = k + 1 < nz ? static_cast<std::ptrdiff_t>(nx) * ny : 0;
  const T* p = &image(i, j, k);
  const auto read = [p](std::ptrdiff_t offset) { return floatOf(p[offset]); };
  const auto mix = [](float a, float b, float share) { return a + (share * (b - a)); };
  const auto row = [&](std::ptrdiff_t offset) { return mix(read(offset), read(offset + dx), u); };
  const float value = mix(mix(row(0), row(dy), v), mix(row(dz), row(dz + dy), v), w);
  if (hasData(value)) return value;
  return read((u < 0.5F ? 0 : dx) + (v < 0.5F ? 0 : dy) + (w < 0.5F ? 0 : dz));
}

template <class T>
inline float sampleAt(const Image<T>& image, const Vec3& index) {
  return sampleAt(image, static_cast<float>(index.x()), static_cast<float>(index.y()),
                  static_cast<float>(index.z()));
}

/// Trilinear value at a point in patient space; NaN where the scan has none.
float valueAt(const Volume& volume, const Vec3& point);

/// Whether a point lies where slices are missing.
bool liesInGap(const Volume& scan, const Vec3& point);

/// Trilinear, without smoothing; NaN where the scan has no data.
Image<float> resample(const Volume& volume, const Grid& target);

/// Nearest neighbour; 0 outside.
LabelImage resampleLabels(const LabelImage& labels, const Grid& target);

/// Averages whole blocks of voxels, as large as fit into `spacing`. Resampling the result to that
/// spacing then averages the noise away instead of aliasing it.
Volume shrink(const Volume& volume, double spacing);
/// The same for the voxels in `box` alone, which must not be empty.
Volume shrink(const Volume& volume, double spacing, const IndexBox& box);

}  // namespace endplate
