#include "core/volume/sampling.h"

#include "core/execution/parallel.h"
#include "core/execution/vectorised.h"
#include "core/volume/run_sampling.h"

namespace endplate {
namespace {

template <class T>
Image<float> resampleImage(const Image<T>& image, const Grid& target) {
  Image<float> result(target);
  const IndexMap map(target, image.grid());
  parallelFor(target.size.z(), [&](int k) {
    for (int j = 0; j < target.size.y(); ++j)
      sampleRow(image, map(0, j, k), map.steps.col(0), std::span(&result(0, j, k), target.size.x()));
  });
  return result;
}

template <class T>
ENDPLATE_VECTORISED void addRow(const T* row, int length, float* sums, float* counts) {
#pragma omp simd
  for (int i = 0; i < length; ++i) {
    const bool valid = hasData(row[i]);
    sums[i] += valid ? static_cast<float>(row[i]) : 0.0F;
    counts[i] += valid ? 1.0F : 0.0F;
  }
}

template <class T>
Image<float> shrinkImage(const Image<T>& image, const Index3& block, const IndexBox& box) {
  const Grid fine = image.grid().part(box.first, box.size());
  const Grid coarse{.size = fine.size.cwiseQuotient(block),
                    .origin = fine.toWorld((block.cast<double>() - Vec3::Ones()) / 2),
                    .spacing = fine.spacing.cwiseProduct(block.cast<double>()),
                    .direction = fine.direction};
  Image<float> result(coarse);
  const float half = static_cast<float>(block.prod()) / 2;
  parallelFor(coarse.size.z(), [&](int k) {
    Eigen::ArrayXf sums(fine.size.x());
    Eigen::ArrayXf counts(fine.size.x());
    for (int j = 0; j < coarse.size.y(); ++j) {
      sums.setZero();
      counts.setZero();
      for (int n = 0; n < block.y() * block.z(); ++n) {
        const Index3 row =
            box.first + Index3(0, (j * block.y()) + (n % block.y()), (k * block.z()) + (n / block.y()));
        addRow(&image(row.x(), row.y(), row.z()), fine.size.x(), sums.data(), counts.data());
      }
      for (int i = 0; i < coarse.size.x(); ++i) {
        float sum = 0;
        float count = 0;
        for (int n = i * block.x(); n < (i + 1) * block.x(); ++n) {
          sum += sums[n];
          count += counts[n];
        }
        result(i, j, k) = count >= half ? sum / count : kNoData<float>;
      }
    }
  });
  return result;
}

}  // namespace

float valueAt(const Volume& volume, const Vec3& point) {
  return std::visit([&](const auto& image) { return sampleAt(image, image.grid().toIndex(point)); },
                    volume.image);
}

bool liesInGap(const Volume& scan, const Vec3& point) {
  const double slice = scan.grid().toIndex(point).z() + 0.5;
  return scan.grid().contains(point) && std::ranges::any_of(scan.gaps, [&](const SliceGap& gap) {
           return slice >= gap.first && slice < gap.first + gap.count;
         });
}

Image<float> resample(const Volume& volume, const Grid& target) {
  return std::visit([&](const auto& image) { return resampleImage(image, target); }, volume.image);
}

LabelImage resampleLabels(const LabelImage& labels, const Grid& target) {
  LabelImage result(target, 0);
  const IndexMap map(target, labels.grid());
  const Eigen::Array3d size = labels.grid().size.cast<double>();
  forEachVoxel(overlap(target, labels.grid().part(Index3::Constant(-1), labels.grid().size.array() + 2)),
               [&](int i, int j, int k) {
                 const Eigen::Array3d at = map(i, j, k).array() + 0.5;
                 if ((at < 0).any() || (at >= size).any()) return;
                 const Index3 nearest = at.cast<int>();
                 result(i, j, k) = labels(nearest.x(), nearest.y(), nearest.z());
               });
  return result;
}

Volume shrink(const Volume& volume, double spacing) {
  return shrink(volume, spacing, {.end = volume.grid().size});
}

Volume shrink(const Volume& volume, double spacing, const IndexBox& box) {
  const Vec3 fitting = 1.01 * spacing * volume.grid().spacing.cwiseInverse();
  const Index3 block = fitting.cwiseMax(1).cwiseMin(box.size().cast<double>()).cast<int>();
  return {.image =
              std::visit([&](const auto& image) { return shrinkImage(image, block, box); }, volume.image)};
}

}  // namespace endplate
