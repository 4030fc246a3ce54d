#include "core/io/reviews/review_format.h"

#include <charconv>

#include <zlib-ng.h>

#include "core/execution/parallel.h"
#include "core/io/files/digest.h"
#include "core/io/reviews/review_json.h"

namespace endplate {

using enum Problem::Code;

namespace {

constexpr std::string_view kMagic = "ENDPLATE REVIEW ";
constexpr int kVersion = 1;
constexpr std::size_t kChecksumDigits = 32;
/// Far more than two whole spines at the finest resolution.
constexpr std::size_t kMostMaskVoxels = 2'000'000'000;

std::shared_ptr<const std::string> pack(const Mask& mask) {
  constexpr int kLevel = 2;
  const auto voxels = bytesOf(mask.voxels());
  std::string bytes(zng_compressBound(voxels.size()), '\0');
  std::size_t length = bytes.size();
  if (zng_compress2(writableBytesOf(std::span(bytes)).data(), &length, voxels.data(), voxels.size(),
                    kLevel) != Z_OK) {
    throw std::bad_alloc();
  }
  return std::make_shared<std::string>(bytes, 0, length);
}

std::shared_ptr<const Mask> unpack(std::string_view bytes, const Grid& grid) {
  auto mask = std::make_shared<Mask>(grid);
  std::size_t length = grid.voxelCount();
  if (zng_uncompress(writableBytesOf(mask->voxels()).data(), &length, bytesOf(bytes).data(), bytes.size()) !=
          Z_OK ||
      length != grid.voxelCount()) {
    throw std::invalid_argument("mask");
  }
  return mask;
}

std::string_view takeLine(std::string_view& bytes) {
  const std::string_view line = bytes.substr(0, bytes.find('\n'));
  bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
  return line;
}

/// The version is read before the checksum, since a later format may keep that elsewhere.
std::string_view checkedContent(std::string_view bytes, const std::filesystem::path& file) {
  if (kMagic.starts_with(bytes)) fail(Truncated, file);
  if (!bytes.starts_with(kMagic)) failWith(UnknownFormat, file, "not an Endplate review");
  int version = 0;
  std::from_chars(&bytes[kMagic.size()], std::to_address(bytes.end()), version);
  if (version > kVersion) fail(NewerVersion, file, {static_cast<double>(version), kVersion});
  std::string_view content = bytes.substr(0, bytes.size() - std::min(kChecksumDigits, bytes.size()));
  if (version != kVersion || hexOf(digestOf(bytesOf(content))) != bytes.substr(content.size())) {
    failWith(Corrupt, file, "checksum");
  }
  takeLine(content);
  return content;
}

}  // namespace

std::string encodeReview(const Review& review, const std::string& identity, PackedMasks& packed) {
  std::vector<MaskEntry> masks;
  for (const Spine* spine : {&review.predicted, &review.spine}) {
    for (const Vertebra& vertebra : spine->vertebrae) {
      if (vertebra.mask && std::ranges::count(masks, vertebra.mask, &MaskEntry::mask) == 0)
        masks.emplace_back(vertebra.mask);
    }
  }
  std::vector<std::shared_ptr<const std::string>> blobs(masks.size());
  parallelFor(static_cast<int>(masks.size()), [&](int n) {
    const auto known = packed.find(masks[n].mask);
    blobs[n] = known != packed.end() ? known->second : pack(*masks[n].mask);
    masks[n].bytes = blobs[n]->size();
  });
  packed.clear();
  std::string bytes = std::string(kMagic) + std::to_string(kVersion) + '\n' + identity + '\n' +
                      reviewToJson(review, masks) + '\n';
  for (std::size_t n = 0; n < masks.size(); ++n) {
    packed[masks[n].mask] = blobs[n];
    bytes += *blobs[n];
  }
  bytes += hexOf(digestOf(bytesOf(bytes)));
  return bytes;
}

std::string scanOfReview(std::string_view bytes, const std::filesystem::path& file) {
  std::string_view content = checkedContent(bytes, file);
  return std::string(takeLine(content));
}

Review decodeReview(std::string_view bytes, const std::string& identity, const std::filesystem::path& file,
                    PackedMasks& packed) try {
  std::string_view rest = checkedContent(bytes, file);
  if (takeLine(rest) != identity) fail(OtherScan, file);
  const std::string_view json = takeLine(rest);
  std::size_t voxels = 0;
  return reviewFromJson(json, [&](const Grid& grid, std::size_t length) {
    voxels += grid.voxelCount();
    if (length > rest.size() || voxels > kMostMaskVoxels) throw std::invalid_argument("masks");
    const auto blob = std::make_shared<const std::string>(rest.substr(0, length));
    rest.remove_prefix(length);
    return packed.emplace(unpack(*blob, grid), blob).first->first;
  });
} catch (const std::invalid_argument& error) {
  failWith(Corrupt, file, error.what());
}

}  // namespace endplate
