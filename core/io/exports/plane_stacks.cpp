#include "core/execution/parallel.h"
#include "core/io/exports/derived_series.h"
#include "core/io/exports/writers.h"
#include "core/volume/sampling.h"

namespace endplate {
namespace {

constexpr int kFirstSeriesNumber = 9001;
constexpr double kFinestPixel = 0.25;
constexpr double kSliceStep = 1;
/// Of tissue around the bone, in millimetres.
constexpr double kMargin = 10;

/// The factor by which values that 16 bits would clip or flatten are stored.
double slopeFor(const Volume& volume) {
  const auto* image = std::get_if<Image<float>>(&volume.image);
  if (image == nullptr) return 1;
  float largest = 0;
  for (const float value : image->voxels()) {
    if (hasData(value)) largest = std::max(largest, std::abs(value));
  }
  return largest > 0 ? std::exp2(std::ceil(std::log2(largest / INT16_MAX))) : 1;
}

}  // namespace

Grid planeStackGrid(const Pose& pose, const StandardPlane& plane, const Grid& scan) {
  // From the centroid to the tips of the processes, in body sizes.
  const Vec3 body = pose.bodySize.cwiseMin(100);
  const Vec3 low = body.cwiseProduct(Vec3(-1.2, -0.6, -1.4)).array() - kMargin;
  const Vec3 high = body.cwiseProduct(Vec3(1.2, 2.3, 0.9)).array() + kMargin;
  const Vec3 one = plane.axes.transpose() * low;
  const Vec3 other = plane.axes.transpose() * high;

  const double pixel = std::clamp(scan.spacing.minCoeff(), kFinestPixel, kSliceStep);
  Grid grid{
      .origin = pose.centroid, .spacing = {pixel, pixel, kSliceStep}, .direction = pose.axes * plane.axes};
  const Index3 first = one.cwiseMin(other).cwiseQuotient(grid.spacing).array().floor().cast<int>();
  const Index3 last = one.cwiseMax(other).cwiseQuotient(grid.spacing).array().ceil().cast<int>();
  return grid.part(first, last - first + Index3::Ones());
}

void writePlaneStacks(const Scan& scan, const std::vector<PlaneStack>& stacks, const Work& work) {
  const DcmDataset study = studyOf(scan);
  const double slope = slopeFor(scan.volume);
  for (int n = 0; n < std::ssize(stacks); ++n) {
    work.report(n / static_cast<double>(stacks.size()));
    const PlaneStack& stack = stacks[n];
    DcmDataset series = study;
    putNewSeries(series, scan, kFirstSeriesNumber + n, stack.description);
    // For CT, AXIAL means any cross-section, as opposed to a localiser.
    put(series, DCM_ImageType,
        R"(DERIVED\SECONDARY\AXIAL)" + (scan.info.synthetic ? '\\' + std::string(kSyntheticImageType) : ""));
    addCode(series, DCM_DerivationCodeSequence, "113072", "DCM", "Multiplanar reformatting");
    if (scan.info.dicom) {
      DcmItem& source = addItem(series, DCM_RelatedSeriesSequence);
      put(source, DCM_StudyInstanceUID, textOf(series, DCM_StudyInstanceUID));
      put(source, DCM_SeriesInstanceUID, scan.info.dicom->slices[0].file->seriesUid);
      source.insertEmptyElement(DCM_PurposeOfReferenceCodeSequence);
    }
    putNumbers(series, DCM_RescaleSlope, {slope});
    putNumbers(series, DCM_RescaleIntercept, {0});

    Image<float> image = resample(scan.volume, stack.grid);
    for (float& value : image.voxels()) value /= static_cast<float>(slope);
    const Volume volume{.image = std::move(image)};
    parallelFor(stack.grid.size.z(), [&](int k) {
      work.throwIfStopped();
      writeCtSlice(volume, k, series, stack.files[k]);
    });
  }
}

}  // namespace endplate
