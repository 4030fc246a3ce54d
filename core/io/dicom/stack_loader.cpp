#include <atomic>

#include "core/io/dicom/frame_reader.h"
#include "core/io/dicom/pixel_values.h"
#include "core/io/dicom/stack.h"
#include "core/io/files/digest.h"
#include "core/io/voxel_memory.h"
#include "core/volume/sampling.h"
#include "core/work/parallel.h"

namespace endplate {
namespace {

/// Where slices are blended, a batch decodes one slice of the next batch too.
constexpr int kSlicesPerBatch = 8;

struct NeedsFloats : std::exception {};

template <class T>
T voxelOf(float value) {
  if constexpr (std::is_integral_v<T>) {
    return hasData(value) ? static_cast<T>(value + (value < 0 ? -0.5F : 0.5F)) : kNoData<T>;
  }
  return static_cast<T>(value);
}

template <class T>
void blend(std::span<const T> below, std::span<const T> above, float share, std::span<T> result) {
  for (std::size_t n = 0; n < result.size(); ++n) {
    const auto low = static_cast<float>(below[n]);
    const T mixed = voxelOf<T>(low + (share * (static_cast<float>(above[n]) - low)));
    const T nearest = share < 0.5F ? below[n] : above[n];
    result[n] = hasData(below[n]) && hasData(above[n]) ? mixed : nearest;
  }
}

template <class T>
class StackLoader {
 public:
  StackLoader(const DicomStack& stack, std::span<Digest> digests)
      : stack_(&stack),
        digests_(digests),
        image_(allocateImage<T>(stack.grid, stack.slices[0].file->path)),
        uses_(stack.slices.size()) {
    for (int k = 0; k < stack.grid.size.z(); ++k) {
      const SliceBlend& made = stack.plan.blends[k];
      if (made.source < 0) continue;
      (made.share == 0 ? uses_[made.source].copies : uses_[made.source].blendsAbove).push_back(k);
    }
  }

  Image<T> load(const Work& work) {
    const int count = static_cast<int>(uses_.size());
    std::atomic<int> done = 0;
    parallelFor((count + kSlicesPerBatch - 1) / kSlicesPerBatch, [&](int batch) {
      const int end = std::min(count, (batch + 1) * kSlicesPerBatch);
      loadBatch(batch * kSlicesPerBatch, end, work);
      work.report(static_cast<double>(done += end - (batch * kSlicesPerBatch)) / count);
    });
    for (const SliceGap& gap : stack_->plan.gaps) {
      parallelFor(gap.count, [&](int n) { std::ranges::fill(slice(gap.first + n), kNoData<T>); });
    }
    return std::move(image_);
  }

 private:
  /// The slices of the volume that a stored slice goes into.
  struct Uses {
    std::vector<int> copies;
    std::vector<int> blendsAbove;
  };

  [[nodiscard]] std::size_t area() const { return stack_->grid.offset(0, 0, 1); }
  std::span<T> slice(int k) { return image_.voxels().subspan(k * area(), area()); }

  void loadBatch(int first, int end, const Work& work) {
    std::array<std::vector<T>, 2> spare;
    std::span<T> below;
    for (int n = first; n < end + (uses_[end - 1].blendsAbove.empty() ? 0 : 1); ++n) {
      work.throwIfStopped();
      const bool ours = n < end;
      const bool direct = ours && !uses_[n].copies.empty();
      if (!direct) spare[n % 2].resize(area());
      const std::span<T> placed = direct ? slice(uses_[n].copies[0]) : spare[n % 2];
      const Digest digest = place(n, placed);
      if (ours) digests_[n] = digest;
      for (std::size_t copy = 1; ours && copy < uses_[n].copies.size(); ++copy) {
        std::ranges::copy(placed, slice(uses_[n].copies[copy]).begin());
      }
      if (n > first) {
        for (const int k : uses_[n - 1].blendsAbove)
          blend<T>(below, placed, stack_->plan.blends[k].share, slice(k));
      }
      below = placed;
    }
  }

  /// Puts a stored slice on the grid's columns and rows. Returns the digest of its values as stored.
  Digest place(int n, std::span<T> placed) {
    const Slice& source = stack_->slices[n];
    const PixelFormat& format = source.file->format;
    const Vec2& shift = stack_->shifts[n];
    const bool moves = !shift.isZero(0) || placed.size() != format.pixelCount();
    Image<T> unshifted(Grid{.size = {format.columns, format.rows, moves ? 1 : 0}});
    const std::span<T> values = moves ? unshifted.voxels() : placed;

    thread_local std::vector<std::uint16_t> words;
    words.resize(format.pixelCount());
    reader_.read(source, words);
    if (!toValues(words, format, *source.frame, values)) throw NeedsFloats();
    if (moves) {
      const Grid& grid = stack_->grid;
      forEachVoxel(IndexBox{.end = {grid.size.x(), grid.size.y(), 1}}, [&](int i, int j, int) {
        placed[grid.offset(i, j, 0)] = voxelOf<T>(sampleAt(unshifted, Vec3(i - shift.x(), j - shift.y(), 0)));
      });
    }
    return digestOf(bytesOf(values));
  }

  const DicomStack* stack_;
  std::span<Digest> digests_;
  Image<T> image_;
  std::vector<Uses> uses_;
  FrameReader reader_;
};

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
    scan.volume.image = StackLoader<std::int16_t>(stack, digests).load(work);
  } catch (const NeedsFloats&) {
    scan.volume.image = StackLoader<float>(stack, digests).load(work);
  }
  scan.identity = identityOf(stack, std::move(digests));
  return scan;
}

}  // namespace endplate
