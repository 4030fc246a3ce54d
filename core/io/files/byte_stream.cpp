#include "core/io/files/byte_stream.h"

#include <zlib-ng.h>

namespace endplate {

using enum Problem::Code;

namespace {

constexpr std::size_t kBlock = 1U << 16U;
constexpr int kGzipOrZlib = MAX_WBITS + 32;
constexpr double kBestDeflateRatio = 1032;

}  // namespace

ByteStream::ByteStream(const std::filesystem::path& path, std::uint64_t offset, bool deflated)
    : path_(path), file_(path), offset_(offset) {
  file_.require(static_cast<double>(offset));
  if (!deflated) return;
  inflater_ = std::make_unique<zng_stream>();
  if (zng_inflateInit2(inflater_.get(), kGzipOrZlib) != Z_OK) throw std::bad_alloc();
}

ByteStream::~ByteStream() {
  if (inflater_) zng_inflateEnd(inflater_.get());
}

void ByteStream::require(double bytes) const {
  const double claimed = static_cast<double>(offset_) + bytes;
  if (!inflater_) {
    file_.require(claimed);
  } else if (bytes > static_cast<double>(file_.size()) * kBestDeflateRatio) {
    fail(Truncated, path_, {claimed, static_cast<double>(file_.size())});
  }
}

bool ByteStream::inflateInto(std::span<std::uint8_t>& bytes) {
  zng_stream& stream = *inflater_;
  if (stream.avail_in == 0) {
    input_.resize(std::min<std::uint64_t>(kBlock, file_.size() - offset_));
    file_.read(offset_, input_);
    offset_ += input_.size();
    stream.next_in = input_.data();
    stream.avail_in = static_cast<std::uint32_t>(input_.size());
  }
  stream.next_out = bytes.data();
  stream.avail_out = static_cast<std::uint32_t>(std::min<std::size_t>(bytes.size(), 1U << 30U));
  const int status = zng_inflate(&stream, Z_NO_FLUSH);
  bytes = bytes.subspan(stream.next_out - bytes.data());
  if (status == Z_BUF_ERROR) fail(Truncated, path_);
  if (status != Z_OK && status != Z_STREAM_END) {
    failWith(Corrupt, path_, stream.msg != nullptr ? stream.msg : "");
  }
  return status == Z_STREAM_END;
}

void ByteStream::read(std::span<std::uint8_t> bytes) {
  if (!inflater_) {
    file_.read(offset_, bytes);
    offset_ += bytes.size();
    return;
  }
  while (!bytes.empty()) {
    if (ended_) zng_inflateReset(inflater_.get());  // A gzip file may be several, end to end.
    ended_ = inflateInto(bytes);
  }
}

void ByteStream::skip(std::uint64_t count) {
  require(static_cast<double>(count));
  if (!inflater_) {
    offset_ += count;
    return;
  }
  std::vector<std::uint8_t> unused(std::min<std::uint64_t>(count, kBlock));
  for (; count > 0; count -= unused.size()) {
    unused.resize(std::min<std::uint64_t>(count, kBlock));
    read(unused);
  }
}

void ByteStream::verify() {
  std::vector<std::uint8_t> unused(kBlock);
  while (inflater_ && !ended_) {
    std::span bytes(unused);
    ended_ = inflateInto(bytes);
  }
}

bool isGzip(const std::filesystem::path& path) { return InputFile(path).head(2) == "\x1f\x8b"; }

}  // namespace endplate
