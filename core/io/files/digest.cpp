#include "core/io/files/digest.h"

#include <bit>

#include <xxhash.h>

#include "core/execution/parallel.h"

namespace endplate {

Digest digestOf(std::span<const std::uint8_t> bytes) {
  XXH128_canonical_t canonical;
  XXH128_canonicalFromHash(&canonical, XXH3_128bits(bytes.data(), bytes.size()));
  return std::bit_cast<Digest>(canonical);
}

Digest digestOf(const Volume& volume) {
  const Grid& grid = volume.grid();
  const std::size_t area = grid.offset(0, 0, 1);
  std::vector<Digest> digests(grid.size.z());
  parallelFor(grid.size.z(), [&](int k) {
    digests[k] = std::visit(
        [&](const auto& image) { return digestOf(bytesOf(image.voxels().subspan(k * area, area))); },
        volume.image);
  });
  std::vector<std::int64_t> geometry(grid.size.begin(), grid.size.end());
  for (const Vec3& corner : grid.corners()) {
    for (const double coordinate : corner) geometry.push_back(std::llround(coordinate * 1000));
  }
  digests.push_back(digestOf(bytesOf(std::span(geometry))));
  return digestOf(bytesOf(std::span(digests)));
}

std::string hexOf(const Digest& digest) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text;
  for (const unsigned byte : digest) text += {kDigits[byte >> 4U], kDigits[byte & 15U]};
  return text;
}

}  // namespace endplate
