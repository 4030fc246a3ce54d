#include "core/io/images/voxel_file.h"

#include <bit>
#include <cstring>

#include "core/io/files/byte_stream.h"
#include "core/io/voxel_memory.h"

namespace endplate {

using enum Problem::Code;

namespace {

template <class Visit>
auto withType(VoxelType type, Visit visit) {
  switch (type) {  // clang-format off
    case VoxelType::Int8: return visit(std::int8_t{});
    case VoxelType::UInt8: return visit(std::uint8_t{});
    case VoxelType::Int16: return visit(std::int16_t{});
    case VoxelType::UInt16: return visit(std::uint16_t{});
    case VoxelType::Int32: return visit(std::int32_t{});
    case VoxelType::UInt32: return visit(std::uint32_t{});
    case VoxelType::Int64: return visit(std::int64_t{});
    case VoxelType::UInt64: return visit(std::uint64_t{});
    case VoxelType::Float: return visit(float{});
    case VoxelType::Double: break;
  }  // clang-format on
  return visit(double{});
}

std::size_t widthOf(VoxelType type) {
  return withType(type, [](auto value) { return sizeof value; });
}

void rescale(const VoxelFile& file, const std::uint8_t* bytes, std::span<float> values) {
  withType(file.type, [&, slope = file.slope, intercept = file.intercept](auto stored) {
    for (std::size_t n = 0; n < values.size(); ++n) {
      std::memcpy(&stored, bytes + (n * sizeof stored), sizeof stored);
      const double value = (static_cast<double>(stored) * slope) + intercept;
      values[n] =
          std::abs(value) <= std::numeric_limits<float>::max() ? static_cast<float>(value) : kNoData<float>;
    }
  });
}

/// False if a value is no 16-bit integer.
bool narrow(std::span<const float> values, std::int16_t* voxels) {
  unsigned inexact = 0;
  for (std::size_t n = 0; n < values.size(); ++n) {
    const float value = hasData(values[n]) ? values[n] : kNoData<std::int16_t>;
    voxels[n] = static_cast<std::int16_t>(std::clamp(value, -32768.0F, 32767.0F));
    inexact |= static_cast<float>(voxels[n]) != value ? 1U : 0U;
  }
  return inexact == 0;
}

template <class T>
std::optional<Image<T>> readAs(const VoxelFile& file, const Grid& grid, const Work& work) {
  ByteStream stream(file.data, file.offset, file.deflated);
  stream.skip(file.skip);
  Image<T> image = allocateImage<T>(grid, file.header);
  const std::size_t area = grid.offset(0, 0, 1);
  const std::size_t width = widthOf(file.type);
  const bool asStored = std::is_same_v<T, std::int16_t> && file.type == VoxelType::Int16 && file.slope == 1 &&
                        file.intercept == 0;
  std::vector<std::uint8_t> buffer(asStored ? 0 : area * width);
  std::vector<float> values(asStored ? 0 : area);
  for (int k = 0; k < grid.size.z(); ++k) {
    work.report(static_cast<double>(k) / grid.size.z());
    const std::span<T> slice = image.voxels().subspan(k * area, area);
    const std::span<std::uint8_t> bytes = asStored ? writableBytesOf(slice) : buffer;
    stream.read(bytes);
    if (file.bigEndian != (std::endian::native == std::endian::big)) {
      for (std::size_t n = 0; n < area; ++n) std::ranges::reverse(bytes.subspan(n * width, width));
    }
    if constexpr (std::is_same_v<T, float>) {
      rescale(file, bytes.data(), slice);
    } else if (!asStored) {
      rescale(file, bytes.data(), values);
      if (!narrow(values, slice.data())) return std::nullopt;
    }
  }
  stream.verify();
  return image;
}

}  // namespace

void VoxelFile::setSize(const std::vector<double>& lengths) {
  if (std::ranges::any_of(lengths, [](double length) { return length < 1; }))
    failWith(Corrupt, header, "size");
  if (lengths.size() < 3) fail(SingleSlice, header);
  for (std::size_t n = 3; n < lengths.size(); ++n) {
    if (lengths[n] > 1) fail(FourDimensions, header, {lengths[n]});
  }
  size = checkedSize({lengths[0], lengths[1], lengths[2]}, header);
  if (size.minCoeff() < 2) fail(SingleSlice, header);
}

void VoxelFile::placeAtEnd() {
  const InputFile file(data);
  file.require(static_cast<double>(offset + byteCount()));
  offset = file.size() - byteCount();
}

std::uint64_t VoxelFile::byteCount() const { return Grid{.size = size}.voxelCount() * widthOf(type); }

Volume readStoredVoxels(const VoxelFile& file, const Grid& grid, const Work& work) {
  if (auto whole = readAs<std::int16_t>(file, grid, work)) return {.image = std::move(*whole)};
  return {.image = readAs<float>(file, grid, work).value()};  // NOLINT(*-unchecked-optional-access)
}

}  // namespace endplate
