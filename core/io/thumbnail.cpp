#include "core/io/dicom/frame_reader.h"
#include "core/io/dicom/pixel_values.h"
#include "core/io/dicom/stack.h"
#include "core/io/images/image_reader.h"
#include "core/volume/sampling.h"

namespace endplate {
namespace {

Image<float> middleSlice(const DicomStack& stack) {
  const Slice& slice = stack.slices[stack.slices.size() / 2];
  const PixelFormat& format = slice.file->format;
  const Vec2 spacing = slice.frame->spacing.minCoeff() > 0 ? slice.frame->spacing : Vec2::Ones();
  Image<float> image(
      Grid{.size = {format.columns, format.rows, 1}, .spacing = {spacing.x(), spacing.y(), 1}});
  toValues(FrameReader().read(slice), format, *slice.frame, image.voxels());
  return image;
}

Thumbnail shrunk(const Image<float>& slice, int longestSide) {
  const Vec2 size = slice.grid().size.head<2>().cast<double>();
  const Vec2 extent = size.cwiseProduct(slice.grid().spacing.head<2>());
  const Vec2 pixels = (extent / extent.maxCoeff() * longestSide).array().round().max(1);
  Thumbnail thumbnail{.width = static_cast<int>(pixels.x()), .height = static_cast<int>(pixels.y())};
  std::vector<float> values;
  forEachVoxel(IndexBox{.end = {thumbnail.width, thumbnail.height, 1}}, [&](int i, int j, int) {
    const Vec2 index = Vec2(i + 0.5, j + 0.5).cwiseProduct(size).cwiseQuotient(pixels);
    values.push_back(sampleAt(slice, Vec3(index.x() - 0.5, index.y() - 0.5, 0)));
  });

  std::vector<float> sorted = values;
  std::erase_if(sorted, [](float value) { return !hasData(value); });
  if (sorted.empty()) return {};
  std::ranges::sort(sorted);
  const double black = sorted[sorted.size() / 50];
  const double range = std::max(sorted[sorted.size() * 199 / 200] - black, 1e-9);
  for (const float value : values) {
    thumbnail.grey.push_back(
        hasData(value) ? static_cast<std::uint8_t>(255 * std::clamp((value - black) / range, 0.0, 1.0)) : 0);
  }
  return thumbnail;
}

}  // namespace

Thumbnail thumbnailOf(const Series& series, int longestSide) try {
  if (!series.info.dicom) return shrunk(middleSliceOfImageFile(series.info.path), longestSide);
  if (series.info.dicom->slices.empty()) return {};
  return shrunk(middleSlice(*series.info.dicom), longestSide);
} catch (const IoError&) {
  return {};
}

}  // namespace endplate
