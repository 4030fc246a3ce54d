#pragma once

#include <array>

#include "core/volume/image.h"

namespace endplate {

/// Points on a line are sampled in runs of a fixed length, one step at a time, so that the arithmetic is
/// vectorised and many cache misses are under way at once.
inline constexpr int kRun = 32;
template <class T>
using Run = std::array<T, kRun>;

/// sampleAt for the indices start, start + step, and so on. Defined for masks and for both kinds of scan.
template <class T>
Run<float> sampleRun(const Image<T>& image, const Vec3& start, const Vec3& step);

/// The same for any number of points.
template <class T>
void sampleRow(const Image<T>& image, const Vec3& start, const Vec3& step, std::span<float> values) {
  for (std::ptrdiff_t n = 0; n < std::ssize(values); n += kRun) {
    std::copy_n(sampleRun(image, start + step * n, step).begin(),
                std::min<std::ptrdiff_t>(kRun, std::ssize(values) - n), values.begin() + n);
  }
}

}  // namespace endplate
