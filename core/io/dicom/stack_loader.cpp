#include <atomic>

#include "core/execution/parallel.h"
#include "core/io/dicom/frame_reader.h"
#include "core/io/dicom/pixel_values.h"
#include "core/io/dicom/stack.h"
#include "core/io/files/digest.h"
#include "core/io/voxel_memory.h"
#include "core/volume/sampling.h"

namespace endplate {
namespace {

struct NeedsFloats : std::exception {};

template <class T>
std::span<T> sliceOf(Image<T>& image, int k) {
  return {&image(0, 0, k), image.grid().offset(0, 0, 1)};
}

/// Puts stored slice `n` on the grid's columns and rows. Returns the digest of its values as stored.
template <class T>
Digest place(const DicomStack& stack, int n, FrameReader& reader, std::span<T> placed) {
  const Slice& source = stack.slices[n];
  const PixelFormat& format = source.file->format;
  const Vec2& shift = stack.shifts[n];
  const bool moves = !shift.isZero(0) || placed.size() != format.pixelCount();
  Image<T> unshifted(Grid{.size = {format.columns, format.rows, moves ? 1 : 0}});
  const std::span<T> values = moves ? unshifted.voxels() : placed;

  Image<std::uint16_t> words(Grid{.size = {format.columns, format.rows, 1}});
  reader.read(source, words.voxels());
  if (!toValues(words.voxels(), format, *source.frame, values)) throw NeedsFloats();
  if (moves) {
    const Grid& grid = stack.grid;
    forEachVoxel(IndexBox{.end = {grid.size.x(), grid.size.y(), 1}}, [&](int i, int j, int) {
      placed[grid.offset(i, j, 0)] = voxelOf<T>(sampleAt(unshifted, Vec3(i - shift.x(), j - shift.y(), 0)));
    });
  }
  return digestOf(bytesOf(values));
}

/// Kept between the two nearest slices' values, so that no halo appears beside bone or metal.
template <class T>
void interpolate(Image<T>& stored, const SliceBlend& blend, std::span<T> result) {
  const std::array<float, 4> weights = blend.weights;
  const T* before = &stored(0, 0, blend.source - (weights[0] != 0 ? 1 : 0));
  const T* below = &stored(0, 0, blend.source);
  const T* above = &stored(0, 0, blend.source + 1);
  const T* after = &stored(0, 0, blend.source + (weights[3] != 0 ? 2 : 1));
  const T* nearest = weights[1] > weights[2] ? below : above;
  for (std::size_t n = 0; n < result.size(); ++n) {
    const float low = below[n];
    const float high = above[n];
    const float first = hasData(before[n]) ? before[n] : low;
    const float last = hasData(after[n]) ? after[n] : high;
    const float cubic = (weights[0] * first) + (weights[1] * low) + (weights[2] * high) + (weights[3] * last);
    const T value = voxelOf<T>(std::min(std::max(cubic, std::min(low, high)), std::max(low, high)));
    result[n] = hasData(below[n]) && hasData(above[n]) ? value : nearest[n];
  }
}

template <class T>
Image<T> loadAs(const DicomStack& stack, std::span<Digest> digests, const Work& work) {
  const SlicePlan& plan = stack.plan;
  const int count = static_cast<int>(stack.slices.size());
  Image<T> image = allocateImage<T>(stack.grid, stack.slices[0].file->path);
  // Evenly spaced slices go straight into the volume.
  Image<T> stored =
      allocateImage<T>({.size = {stack.grid.size.x(), stack.grid.size.y(), plan.resampled ? count : 0}},
                       stack.slices[0].file->path);
  FrameReader reader;
  std::atomic<int> done = 0;
  parallelFor(count, [&](int n) {
    digests[n] =
        place(stack, n, reader,
              plan.resampled ? sliceOf(stored, n) : sliceOf(image, static_cast<int>(plan.indices[n])));
    work.report(static_cast<double>(++done) / count);
  });
  parallelFor(stack.grid.size.z(), [&](int k) {
    work.throwIfStopped();
    const SliceBlend& blend = plan.blends[k];
    if (blend.source < 0) {
      std::ranges::fill(sliceOf(image, k), kNoData<T>);
    } else if (blend.between) {
      interpolate(stored, blend, sliceOf(image, k));
    } else if (plan.resampled) {
      std::ranges::copy(sliceOf(stored, blend.source), &image(0, 0, k));
    }
  });
  return image;
}

/// From what the files hold, not from the resampled volume, whose last bits may differ between machines.
std::string identityOf(const DicomStack& stack, std::vector<Digest> digests) {
  std::vector<std::int64_t> geometry;
  for (const Slice& slice : stack.slices) {
    for (const Vec2& pixel :
         {Vec2(0, 0), Vec2(slice.file->format.columns, 0), Vec2(0, slice.file->format.rows)}) {
      for (const double coordinate : slice.frame->pointAt(pixel))
        geometry.push_back(std::llround(coordinate * 1024));
    }
  }
  digests.push_back(digestOf(bytesOf(std::span(geometry))));
  const DicomFile& file = *stack.slices[0].file;
  digests.push_back(digestOf(bytesOf(file.patientId + '\0' + file.studyUid + '\0' + file.seriesUid)));
  return hexOf(digestOf(bytesOf(std::span(digests))));
}

}  // namespace

Scan loadStack(const Series& series, const Work& work) {
  const DicomStack& stack = *series.info.dicom;
  Scan scan{.volume = {.gaps = stack.plan.gaps}, .info = series.info, .findings = series.findings};
  std::vector<Digest> digests(stack.slices.size());
  try {
    scan.volume.image = loadAs<std::int16_t>(stack, digests, work);
  } catch (const NeedsFloats&) {
    scan.volume.image = loadAs<float>(stack, digests, work);
  }
  scan.identity = identityOf(stack, std::move(digests));
  return scan;
}

}  // namespace endplate
