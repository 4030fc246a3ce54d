#pragma once

#include <memory>
#include <vector>

#include "core/io/files/input_file.h"

struct zng_stream_s;  // NOLINT(readability-identifier-naming): zlib-ng's

namespace endplate {

/// Reads a file from `offset` onwards, inflating gzip or zlib data if `deflated`.
class ByteStream {
 public:
  ByteStream(const std::filesystem::path& path, std::uint64_t offset, bool deflated);
  ByteStream(const ByteStream&) = delete;
  ByteStream& operator=(const ByteStream&) = delete;
  ~ByteStream();

  /// Throws Truncated if the file cannot possibly hold this many more bytes.
  void require(double bytes) const;
  void read(std::span<std::uint8_t> bytes);
  void skip(std::uint64_t count);
  /// Reads on to the checksum, which is the only sign of most damage to deflated data.
  void verify();

 private:
  /// Returns whether the checksum has been passed.
  bool inflateInto(std::span<std::uint8_t>& bytes);

  std::filesystem::path path_;
  InputFile file_;
  std::uint64_t offset_;
  std::unique_ptr<zng_stream_s> inflater_;
  std::vector<std::uint8_t> input_;
  bool ended_ = false;
};

bool isGzip(const std::filesystem::path& path);

}  // namespace endplate
