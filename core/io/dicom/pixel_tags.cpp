#include <ranges>

#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcfcache.h>
#include <dcmtk/dcmdata/dcistrmf.h>
#include <dcmtk/dcmdata/dcpixel.h>
#include <dcmtk/dcmdata/dcpixseq.h>
#include <dcmtk/dcmdata/dcpxitem.h>

#include "core/io/dicom/tags.h"
#include "core/io/dicom/toolkit.h"
#include "core/io/voxel_memory.h"

namespace endplate {

using enum Problem::Code;

namespace {

constexpr auto kCodecs = std::to_array<std::pair<const char*, Codec>>({
    {UID_LittleEndianExplicitTransferSyntax, Codec::None},
    {UID_LittleEndianImplicitTransferSyntax, Codec::None},
    {UID_JPEGLSLosslessTransferSyntax, Codec::JpegLs},
    {UID_JPEGProcess14SV1TransferSyntax, Codec::Jpeg},
    {UID_JPEGProcess14TransferSyntax, Codec::Jpeg},
    {UID_RLELosslessTransferSyntax, Codec::Rle},
    {UID_JPEG2000LosslessOnlyTransferSyntax, Codec::Jpeg2000},
    {UID_DeflatedExplicitVRLittleEndianTransferSyntax, Codec::None},
    {UID_BigEndianExplicitTransferSyntax, Codec::None},
    {UID_JPEGLSLossyTransferSyntax, Codec::JpegLs},
    {UID_JPEG2000TransferSyntax, Codec::Jpeg2000},
    {UID_JPEGProcess2_4TransferSyntax, Codec::Jpeg},
    {UID_JPEGProcess1TransferSyntax, Codec::Jpeg},
    {UID_JPEGProcess6_8TransferSyntax, Codec::Jpeg},
    {UID_JPEGProcess10_12TransferSyntax, Codec::Jpeg},
});

Codec codecOf(const std::string& syntax, const std::filesystem::path& path) {
  if (syntax.empty()) return Codec::None;
  for (const auto& [uid, codec] : kCodecs) {
    if (syntax == uid) return codec;
  }
  failWith(UnsupportedCodec, path, nameOfUid(syntax));
}

void readFormat(DcmDataset& data, PixelFormat& format, const std::filesystem::path& path) {
  const auto checked = [&](const DcmTagKey& tag, int lowest, int highest, std::optional<int> usual = {}) {
    const std::optional<int> stated = integerOf(data, tag);
    if (!stated && !usual) failWith(Corrupt, path, keywordOf(tag));
    const int value = stated.value_or(usual.value_or(0));
    if (value < lowest || value > highest) {
      failWith(UnsupportedPixels, path, keywordOf(tag) + ' ' + std::to_string(value));
    }
    return value;
  };
  checked(DCM_SamplesPerPixel, 1, 1, 1);
  const std::string photometric = textOf(data, DCM_PhotometricInterpretation);
  if (!photometric.starts_with("MONOCHROME")) {
    failWith(UnsupportedPixels, path, "PhotometricInterpretation " + photometric);
  }
  if (itemOf(&data, DCM_ModalityLUTSequence) != nullptr)
    failWith(UnsupportedPixels, path, "ModalityLUTSequence");
  format.lowIsWhite = photometric == "MONOCHROME1";
  format.columns = checked(DCM_Columns, 1, UINT16_MAX);
  format.rows = checked(DCM_Rows, 1, UINT16_MAX);
  format.bitsAllocated = integerOf(data, DCM_BitsAllocated) == 8 ? 8 : checked(DCM_BitsAllocated, 16, 16);
  format.bitsStored = checked(DCM_BitsStored, 2, format.bitsAllocated, format.bitsAllocated);
  format.highBit =
      checked(DCM_HighBit, format.bitsStored - 1, format.bitsAllocated - 1, format.bitsStored - 1);
  format.isSigned = checked(DCM_PixelRepresentation, 0, 1) == 1;

  // Files often give a signed padding value the unsigned value representation, or the reverse.
  const auto asStored = [&](int bits) -> int {
    return format.isSigned ? static_cast<std::int16_t>(bits) : static_cast<std::uint16_t>(bits);
  };
  if (const auto padding = integerOf(data, DCM_PixelPaddingValue)) {
    const int limit = integerOf(data, DCM_PixelPaddingRangeLimit).value_or(*padding);
    format.padding = std::minmax({asStored(*padding), asStored(limit)});
  }
}

Chunk chunkOf(DcmElement& element, std::size_t first, std::size_t length, const std::filesystem::path& path) {
  Chunk chunk{.length = length};
  if (const auto* place = dynamic_cast<const DcmInputFileStreamFactory*>(element.getInputStream())) {
    chunk.offset = place->getOffset() + first;
  } else if (length > 0) {
    chunk.bytes.resize(length);
    if (element.getPartialValue(chunk.bytes.data(), first, length).bad()) fail(Truncated, path);
  }
  return chunk;
}

std::vector<Frame> plainFrames(DcmPixelData& pixels, int count, const DicomFile& file) {
  const std::size_t length = file.format.frameBytes();
  const std::size_t held = pixels.getLengthField() == DCM_UndefinedLength ? 0 : pixels.getLengthField();
  if (held < length * count) {
    fail(Truncated, file.path, {static_cast<double>(length * count), static_cast<double>(held)});
  }
  // More than a row too much means that the rows or columns are wrong, and the picture would be scrambled.
  if (held - (length * count) > std::max<std::size_t>(length / file.format.rows, 2)) {
    failWith(Corrupt, file.path, "PixelData is longer than Rows, Columns and NumberOfFrames say");
  }
  std::vector<Frame> frames(count);
  for (int n = 0; n < count; ++n) {
    frames[n].index = n;
    if (!file.format.needsParser) frames[n].chunks = {chunkOf(pixels, n * length, length, file.path)};
  }
  return frames;
}

/// Offset tables are often absent, but these marks cannot stand inside compressed data.
bool startsFrame(DcmElement& fragment, DcmFileCache& cache) {
  std::string start(4, '\0');
  if (fragment.getPartialValue(start.data(), 0, 4, &cache).bad()) return false;
  return start.starts_with("\xff\xd8\xff") || start == "\xff\x4f\xff\x51" ||
         start == std::string("\0\0\0\x0c", 4);
}

std::vector<Frame> compressedFrames(DcmPixelData& pixels, int count, const DicomFile& file) {
  E_TransferSyntax syntax{};
  const DcmRepresentationParameter* parameter = nullptr;
  DcmPixelSequence* sequence = nullptr;
  pixels.getOriginalRepresentationKey(syntax, parameter);
  if (pixels.getEncapsulatedRepresentation(syntax, parameter, sequence).bad() || sequence->card() < 2) {
    failWith(Corrupt, file.path, "PixelData");
  }
  const bool oneEach = sequence->card() == count + 1UL;
  std::vector<Frame> frames;
  DcmFileCache cache;
  DcmObject* item = sequence->nextInContainer(nullptr);  // The offset table.
  while ((item = sequence->nextInContainer(item)) != nullptr) {
    auto& fragment = dynamic_cast<DcmPixelItem&>(*item);
    if (frames.empty() || oneEach || (count > 1 && startsFrame(fragment, cache))) {
      frames.push_back({.index = static_cast<int>(frames.size())});
    }
    frames.back().chunks.push_back(chunkOf(fragment, 0, fragment.getLengthField(), file.path));
  }
  if (std::ssize(frames) < count) fail(Truncated, file.path);
  if (std::ssize(frames) > count) failWith(Corrupt, file.path, "NumberOfFrames");
  return frames;
}

}  // namespace

std::vector<const char*> readableSyntaxes() {
  const auto syntaxes = std::views::keys(kCodecs);
  return {syntaxes.begin(), syntaxes.end()};
}

void readPixelTags(DcmDataset& dataset, const std::string& transferSyntax, DicomFile& file) {
  DcmElement* element = nullptr;
  dataset.findAndGetElement(DCM_PixelData, element);
  auto* pixels = dynamic_cast<DcmPixelData*>(element);
  if (pixels == nullptr) failWith(Corrupt, file.path, "PixelData");
  PixelFormat& format = file.format;
  format.codec = codecOf(transferSyntax, file.path);
  const E_TransferSyntax found = dataset.getOriginalXfer();
  format.needsParser = found == EXS_DeflatedLittleEndianExplicit || DcmXfer(found).isBigEndian();
  readFormat(dataset, format, file.path);
  const int count = std::max(integerOf(dataset, DCM_NumberOfFrames).value_or(1), 1);
  checkedSize(Vec3(format.columns, format.rows, count), file.path);
  file.frames = format.codec == Codec::None ? plainFrames(*pixels, count, file)
                                            : compressedFrames(*pixels, count, file);
}

}  // namespace endplate
