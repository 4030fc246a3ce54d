#include "core/io/dicom/frame_reader.h"

#include <bit>

#include "core/io/dicom/codecs.h"
#include "core/io/files/input_file.h"

namespace endplate {

static_assert(std::endian::native == std::endian::little, "Plain pixel data is read as it lies in the file");

std::shared_ptr<const FrameReader::Bytes> FrameReader::parsedPixels(const DicomFile& file) {
  if (file.frames.size() == 1) return std::make_shared<Bytes>(readParsedPixels(file.path));
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<const Bytes>& bytes = parsed_[&file];
  if (!bytes) bytes = std::make_shared<Bytes>(readParsedPixels(file.path));
  return bytes;
}

void FrameReader::read(const Slice& slice, std::span<std::uint16_t> words) {
  const DicomFile& file = *slice.file;
  const PixelFormat& format = file.format;
  if (format.needsParser) {
    const std::shared_ptr<const Bytes> bytes = parsedPixels(file);
    const std::size_t first = format.frameBytes() * slice.frame->index;
    if (bytes->size() < first + format.frameBytes()) fail(Problem::Code::Truncated, file.path);
    decompress(std::span(*bytes).subspan(first, format.frameBytes()), file, words);
    return;
  }
  InputFile input(file.path);
  const std::vector<Chunk>& chunks = slice.frame->chunks;
  if (format.codec == Codec::None && format.bitsAllocated == 16 && chunks[0].bytes.empty()) {
    input.read(chunks[0].offset, writableBytesOf(words));
    return;
  }
  Bytes data;
  for (const Chunk& chunk : chunks) {
    if (chunk.bytes.empty()) {
      input.require(static_cast<double>(chunk.offset + chunk.length));
      data.resize(data.size() + chunk.length);
      input.read(chunk.offset, std::span(data).last(chunk.length));
    } else {
      data.insert(data.end(), chunk.bytes.begin(), chunk.bytes.end());
    }
  }
  decompress(data, file, words);
}

std::vector<std::uint16_t> FrameReader::read(const Slice& slice) {
  std::vector<std::uint16_t> words(slice.file->format.pixelCount());
  read(slice, words);
  return words;
}

}  // namespace endplate
