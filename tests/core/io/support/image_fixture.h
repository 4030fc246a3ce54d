#pragma once

#include "tests/core/io/support/checks.h"

namespace endplate::test {

/// A small image with one marker in it, as the bytes of each format, written from their specifications.
struct ImageFixture {
  Index3 size = {40, 36, 30};
  Mat3 steps = Vec3(0.8, 0.9, 1.1).asDiagonal();  ///< In LPS.
  Vec3 origin = {-17.5, 31.25, -402};

  [[nodiscard]] Vec3 marker() const {
    return origin + steps * (size.cast<double>().array() / 2).matrix() + markerOffset();
  }

  /// Values from `base` to `base + height`.
  template <class T>
  [[nodiscard]] std::string voxels(double base = -1000, double height = 3000, bool bigEndian = false) const {
    std::string bytes;
    forEachVoxel(IndexBox{.end = size}, [&](int i, int j, int k) {
      const double value = base + (height * markerAt(origin + steps * Vec3(i, j, k) - marker()));
      const auto stored = static_cast<T>(std::is_integral_v<T> ? std::rint(value) : value);
      auto part = std::bit_cast<std::array<char, sizeof(T)>>(stored);
      if (bigEndian) std::ranges::reverse(part);
      bytes.append(part.data(), part.size());
    });
    return bytes;
  }

  /// Each is for 16-bit little-endian voxels that follow it at once. NIfTI has an sform only.
  [[nodiscard]] std::string niftiHeader() const;
  [[nodiscard]] std::string nrrdHeader(const std::string& space = "left-posterior-superior") const;
  [[nodiscard]] std::string metaHeader() const;
};

/// Sets fields of a binary header that follow one another.
template <class T>
void poke(std::string& bytes, std::size_t offset, std::initializer_list<T> values) {
  bytes.replace(offset, values.size() * sizeof(T), reinterpret_cast<const char*>(values.begin()),
                values.size() * sizeof(T));
}

/// Offsets in a NIfTI-1 header.
inline constexpr std::size_t kDim = 40;
inline constexpr std::size_t kDatatype = 70;
inline constexpr std::size_t kPixdim = 76;
inline constexpr std::size_t kVoxOffset = 108;
inline constexpr std::size_t kSlope = 112;
inline constexpr std::size_t kUnits = 123;
inline constexpr std::size_t kFormCodes = 252;
inline constexpr std::size_t kQuaternion = 256;
inline constexpr std::size_t kSrow = 280;
inline constexpr std::size_t kMagic = 344;

/// By the system's gzip.
std::string gzipped(const std::string& bytes);

}  // namespace endplate::test
