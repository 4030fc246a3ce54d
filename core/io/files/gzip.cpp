#include "core/io/files/gzip.h"

#include <algorithm>
#include <array>
#include <vector>

#include <zlib-ng.h>

#include "core/execution/parallel.h"

namespace endplate {
namespace {

constexpr std::size_t kPieceBytes = 1U << 18U;

struct Piece {
  std::vector<std::uint8_t> deflated;
  std::uint32_t checksum = 0;
  std::size_t length = 0;
};

/// Ends on a byte boundary and without a final block, so that pieces can simply be joined.
Piece deflatePiece(std::span<const std::uint8_t> bytes, Content content) {
  constexpr int kLevel = 2;
  constexpr int kMemoryLevel = 8;
  constexpr std::size_t kFlushBytes = 16;
  thread_local std::vector<std::uint8_t> buffer;
  buffer.resize(zng_compressBound(bytes.size()) + kFlushBytes);
  zng_stream stream{};
  if (zng_deflateInit2(&stream, kLevel, Z_DEFLATED, -MAX_WBITS, kMemoryLevel,
                       content == Content::Runs ? Z_RLE : Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  stream.next_in = bytes.data();
  stream.avail_in = static_cast<std::uint32_t>(bytes.size());
  stream.next_out = buffer.data();
  stream.avail_out = static_cast<std::uint32_t>(buffer.size());
  zng_deflate(&stream, Z_SYNC_FLUSH);
  zng_deflateEnd(&stream);
  return {.deflated = {buffer.data(), stream.next_out},
          .checksum = zng_crc32_z(0, bytes.data(), bytes.size()),
          .length = bytes.size()};
}

Piece deflateOrReuse(std::span<const std::uint8_t> bytes, Content content) {
  // Most of a label image is empty.
  static const std::vector<std::uint8_t> zeros(kPieceBytes);
  static const Piece empty = deflatePiece(zeros, Content::Runs);
  return std::ranges::equal(bytes, zeros) ? empty : deflatePiece(bytes, content);
}

std::array<std::uint8_t, 4> littleEndian(std::uint64_t value) {
  return {static_cast<std::uint8_t>(value), static_cast<std::uint8_t>(value >> 8U),
          static_cast<std::uint8_t>(value >> 16U), static_cast<std::uint8_t>(value >> 24U)};
}

}  // namespace

void gzip(const std::function<void(const ByteSink&)>& produce, Content content, const ByteSink& write) {
  constexpr std::array<std::uint8_t, 10> kStartWithoutNameOrTime = {0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff};
  constexpr std::array<std::uint8_t, 2> kEmptyFinalBlock = {3, 0};
  write(kStartWithoutNameOrTime);
  std::uint32_t checksum = 0;
  std::uint64_t length = 0;
  produce([&](std::span<const std::uint8_t> bytes) {
    std::vector<Piece> pieces((bytes.size() + kPieceBytes - 1) / kPieceBytes);
    parallelFor(static_cast<int>(pieces.size()), [&](int n) {
      const auto rest = bytes.subspan(n * kPieceBytes);
      pieces[n] = deflateOrReuse(rest.first(std::min(kPieceBytes, rest.size())), content);
    });
    for (const Piece& piece : pieces) {
      write(piece.deflated);
      checksum = zng_crc32_combine(checksum, piece.checksum, static_cast<z_off64_t>(piece.length));
    }
    length += bytes.size();
  });
  write(kEmptyFinalBlock);
  write(littleEndian(checksum));
  write(littleEndian(length));
}

}  // namespace endplate
