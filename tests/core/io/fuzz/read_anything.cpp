#include "tests/core/io/fuzz/read_anything.h"

#include <ranges>

#include "core/io/dicom/stack.h"
#include "core/io/files/digest.h"
#include "core/io/import.h"
#include "core/io/reviews/review_format.h"

namespace endplate::test {
namespace {

namespace fs = std::filesystem;

/// Larger ones are legitimate, but would only make the fuzzer slow.
constexpr std::size_t kMostVoxels = 1'000'000;

void require(bool sound) {
  if (!sound) std::abort();
}

fs::path write(const fs::path& file, std::string_view bytes) {
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

void check(const Grid& grid) {
  require(grid.size.minCoeff() > 0 && grid.spacing.minCoeff() > 0 && grid.origin.allFinite() &&
          grid.direction.isUnitary(1e-6));
}

bool readScans(const fs::path& path) {
  bool opened = false;
  for (const Series& series : listSeries(path)) {
    if (series.size.cast<double>().prod() > kMostVoxels || series.grid.voxelCount() > kMostVoxels) continue;
    thumbnailOf(series, 8);
    if (series.problem) continue;
    check(loadSeries(series).volume.grid());
    opened = true;
  }
  return opened;
}

bool readDicom(std::string_view bytes, const fs::path& scratch) {
  fs::remove_all(scratch / "dicom");
  fs::create_directory(scratch / "dicom");
  int count = 0;
  for (const auto file : std::views::split(bytes, kNextFile)) {
    write(scratch / "dicom" / std::to_string(++count), {file.begin(), file.end()});
  }
  return readScans(scratch / "dicom");
}

/// A header may name a data file; without slashes it cannot name one outside the scratch folder.
bool readTextHeader(std::string bytes, const fs::path& file) {
  std::ranges::replace(bytes, '/', '_');
  return readScans(write(file, bytes));
}

/// Four bytes make a slice's header. Mutated files would seldom get this far into series assembly.
bool assemblePositions(std::span<const std::uint8_t> bytes) {
  DicomFiles files;
  double depth = 0;
  for (; bytes.size() >= 4 && files.size() < 200; bytes = bytes.subspan(4)) {
    const unsigned flags = bytes[3];
    depth += (bytes[0] - 32) * std::pow(10, static_cast<int>(flags % 4) - 3);
    DicomFile file{.instanceUid = std::to_string(bytes[2]),
                   .acquisitionNumber = static_cast<int>(flags / 64),
                   .instanceNumber = bytes[2],
                   .format = {.columns = 300, .rows = 200}};
    file.frames.push_back(
        {.position = {0, bytes[1] * depth / 256, depth},
         .axes = rotationAbout(Vec3::UnitX(), (flags / 4) % 16 > 12
                                                  ? std::pow(10, static_cast<int>((flags / 4) % 16) - 15.0)
                                                  : 0)});
    files.push_back(std::make_shared<DicomFile>(std::move(file)));
  }
  bool opened = false;
  for (const Series& series : assembleSeries(files, [](const Slice&, const Slice&) { return false; })) {
    if (series.problem) continue;
    check(series.grid);
    const DicomStack& stack = *series.info.dicom;
    require(std::ssize(stack.plan.blends) == series.grid.size.z());
    for (const SliceBlend& blend : stack.plan.blends)
      require(blend.source + (blend.between ? 1 : 0) < std::ssize(stack.slices));
    for (const Slice& slice : stack.slices) {
      const Vec3 index = series.grid.toIndex(slice.frame->position);
      require((index.array() > -0.51).all() &&
              (index.array() < series.grid.size.cast<double>().array() - 0.49).all());
    }
    opened = true;
  }
  return opened;
}

}  // namespace

bool readAnything(std::string_view input, const fs::path& scratch) try {
  if (input.empty()) return false;
  const std::string bytes(input.substr(1));
  switch (static_cast<InputKind>(static_cast<unsigned char>(input[0]) %
                                 (static_cast<int>(InputKind::Positions) + 1))) {
    case InputKind::Dicom:
      return readDicom(bytes, scratch);
    case InputKind::Nifti:
      return readScans(write(scratch / "image.nii", bytes));
    case InputKind::Nrrd:
      return readTextHeader(bytes, scratch / "image.nrrd");
    case InputKind::MetaImage:
      return readTextHeader(bytes, scratch / "image.mha");
    case InputKind::Points:
      return !importPoints(write(scratch / "points", bytes),
                           Grid::centredOn(Vec3::Zero(), {99, 99, 99}, Vec3::Ones(), Mat3::Identity()))
                  .empty();
    case InputKind::Review: {
      PackedMasks packed;
      const Review review = decodeReview(bytes + hexOf(digestOf(bytesOf(bytes))), "scan", {}, packed);
      return !encodeReview(review, "scan", packed).empty();
    }
    case InputKind::Positions:
      return assemblePositions(bytesOf(bytes));
  }
  return false;
} catch (const IoError&) {
  return false;
}

}  // namespace endplate::test
