#include "core/io/dicom/codecs.h"

#include <cstring>

#include <charls/charls.h>
#include <openjpeg.h>
#include <turbojpeg.h>

#include "core/io/files/input_file.h"

namespace endplate {
namespace {

using Bytes = std::span<const std::uint8_t>;
using Words = std::span<std::uint16_t>;

[[noreturn]] void corrupt(const DicomFile& file, std::string reason) {
  failWith(Problem::Code::Corrupt, file.path, std::move(reason));
}

void checkPicture(const DicomFile& file, std::int64_t columns, std::int64_t rows, bool isGrey) {
  if (columns != file.format.columns || rows != file.format.rows || !isGrey) {
    corrupt(file, "the compressed picture does not match Rows, Columns and SamplesPerPixel");
  }
}

/// PackBits, once for each byte of a pixel, high byte first.
void decompressRle(Bytes data, const DicomFile& file, Words words) {
  constexpr std::size_t kHeaderBytes = 64;
  const auto headerField = [&](std::size_t n) -> std::size_t {
    const Bytes field = data.subspan(4 * n, 4);
    return field[0] + (field[1] * 0x100U) + (field[2] * 0x10000U) + (field[3] * 0x1000000U);
  };
  const std::size_t segments = file.format.bitsAllocated / 8;
  if (data.size() < kHeaderBytes || headerField(0) != segments) corrupt(file, "RLE header");
  std::ranges::fill(words, 0);
  for (std::size_t segment = 1; segment <= segments; ++segment) {
    std::size_t in = headerField(segment);
    const std::size_t end =
        segment < segments ? std::min(headerField(segment + 1), data.size()) : data.size();
    for (std::size_t out = 0; out < words.size();) {
      if (in < kHeaderBytes || in >= end) corrupt(file, "RLE segment ends early");
      const unsigned code = data[in++];
      if (code == 128) continue;
      const bool literal = code < 128;
      const std::size_t count = std::min<std::size_t>(literal ? code + 1 : 257 - code, words.size() - out);
      const std::size_t used = literal ? count : 1;
      if (in + used > end) corrupt(file, "RLE segment ends early");
      for (std::size_t n = 0; n < count; ++n, ++out)
        words[out] = (words[out] * 0x100U) + data[literal ? in + n : in];
      in += used;
    }
  }
}

void decompressJpeg(Bytes data, const DicomFile& file, Words words) {
  const std::unique_ptr<void, decltype(&tj3Destroy)> owner(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
  void* decoder = owner.get();
  if (decoder == nullptr) throw std::bad_alloc();
  // A warning means that the library made up what it could not read.
  const auto check = [&](int status) {
    if (status != 0) corrupt(file, tj3GetErrorStr(decoder));
  };
  tj3Set(decoder, TJPARAM_SCANLIMIT, 500);
  check(tj3DecompressHeader(decoder, data.data(), data.size()));
  checkPicture(file, tj3Get(decoder, TJPARAM_JPEGWIDTH), tj3Get(decoder, TJPARAM_JPEGHEIGHT),
               tj3Get(decoder, TJPARAM_COLORSPACE) == TJCS_GRAY);
  const int bits = tj3Get(decoder, TJPARAM_PRECISION);
  if (bits <= 8) {
    std::vector<std::uint8_t> bytes(words.size());
    check(tj3Decompress8(decoder, data.data(), data.size(), bytes.data(), 0, TJPF_GRAY));
    std::ranges::copy(bytes, words.begin());
  } else if (bits <= 12) {
    check(tj3Decompress12(decoder, data.data(), data.size(), reinterpret_cast<short*>(words.data()), 0,
                          TJPF_GRAY));
  } else {
    check(tj3Decompress16(decoder, data.data(), data.size(), words.data(), 0, TJPF_GRAY));
  }
}

void decompressJpegLs(Bytes data, const DicomFile& file, Words words) try {
  const charls::jpegls_decoder decoder(data.data(), data.size());
  const charls::frame_info& picture = decoder.frame_info();
  checkPicture(file, picture.width, picture.height, picture.component_count == 1);
  if (picture.bits_per_sample > 8) {
    decoder.decode(words.data(), words.size_bytes());
  } else {
    std::ranges::copy(decoder.decode<std::vector<std::uint8_t>>(), words.begin());
  }
} catch (const charls::jpegls_error& error) {
  corrupt(file, error.what());
}

struct MemoryStream {
  Bytes data;
  std::size_t position = 0;

  static OPJ_SIZE_T read(void* buffer, OPJ_SIZE_T count, void* user) {
    auto& self = *static_cast<MemoryStream*>(user);
    count = std::min(count, self.data.size() - self.position);
    if (count == 0) return static_cast<OPJ_SIZE_T>(-1);
    std::memcpy(buffer, &self.data[self.position], count);
    self.position += count;
    return count;
  }
  static OPJ_BOOL seek(OPJ_OFF_T position, void* user) {
    auto& self = *static_cast<MemoryStream*>(user);
    if (position < 0 || position > std::ssize(self.data)) return OPJ_FALSE;
    self.position = position;
    return OPJ_TRUE;
  }
  static OPJ_OFF_T skip(OPJ_OFF_T count, void* user) {
    const auto position = static_cast<OPJ_OFF_T>(static_cast<MemoryStream*>(user)->position);
    return seek(position + count, user) == OPJ_TRUE ? count : -1;
  }
};

void decompressJpeg2000(Bytes data, const DicomFile& file, Words words) {
  MemoryStream memory{.data = data};
  const std::unique_ptr<opj_stream_t, decltype(&opj_stream_destroy)> stream(
      opj_stream_create(1U << 16U, OPJ_TRUE), opj_stream_destroy);
  const bool bare = !data.empty() && data[0] == 0xff;
  const std::unique_ptr<opj_codec_t, decltype(&opj_destroy_codec)> codec(
      opj_create_decompress(bare ? OPJ_CODEC_J2K : OPJ_CODEC_JP2), opj_destroy_codec);
  if (!stream || !codec) throw std::bad_alloc();
  opj_stream_set_user_data(stream.get(), &memory, nullptr);
  opj_stream_set_user_data_length(stream.get(), data.size());
  opj_stream_set_read_function(stream.get(), MemoryStream::read);
  opj_stream_set_seek_function(stream.get(), MemoryStream::seek);
  opj_stream_set_skip_function(stream.get(), MemoryStream::skip);
  opj_dparameters_t parameters;
  opj_set_default_decoder_parameters(&parameters);
  opj_setup_decoder(codec.get(), &parameters);

  opj_image_t* image = nullptr;
  const OPJ_BOOL hasHeader = opj_read_header(stream.get(), codec.get(), &image);
  const std::unique_ptr<opj_image_t, decltype(&opj_image_destroy)> owner(image, opj_image_destroy);
  if (hasHeader == OPJ_FALSE || image == nullptr) corrupt(file, "JPEG 2000 header");
  const auto check = [&] {
    checkPicture(file, image->comps->w, image->comps->h, image->numcomps == 1 && image->comps->prec <= 16);
  };
  check();
  if (opj_decode(codec.get(), stream.get(), image) == OPJ_FALSE || image->comps->data == nullptr) {
    corrupt(file, "JPEG 2000 data");
  }
  check();  // A JP2 palette changes the picture's kind.
  // The bits alone are taken: where the stream's sign differs from the header's, the header is right.
  std::transform(image->comps->data, image->comps->data + words.size(), words.begin(),
                 [](OPJ_INT32 value) { return static_cast<std::uint16_t>(value); });
}

}  // namespace

void decompress(Bytes data, const DicomFile& file, Words words) {
  if (data.empty()) fail(Problem::Code::Truncated, file.path);
  switch (file.format.codec) {
    case Codec::Rle:
      decompressRle(data, file, words);
      break;
    case Codec::Jpeg:
      decompressJpeg(data, file, words);
      break;
    case Codec::JpegLs:
      decompressJpegLs(data, file, words);
      break;
    case Codec::Jpeg2000:
      decompressJpeg2000(data, file, words);
      break;
    case Codec::None:
      if (data.size() != file.format.frameBytes()) fail(Problem::Code::Truncated, file.path);
      if (file.format.bitsAllocated == 8) {
        std::ranges::copy(data, words.begin());
      } else {
        std::ranges::copy(data, writableBytesOf(words).begin());
      }
  }
}

}  // namespace endplate
