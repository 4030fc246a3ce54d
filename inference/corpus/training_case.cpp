#include "inference/corpus/training_case.h"

#include "core/spine/reference.h"
#include "core/volume/grey_scale.h"
#include "core/volume/sampling.h"

namespace endplate {
namespace {

constexpr float kKnee = 400;
constexpr float kCodesPerFold = 40;
constexpr float kWaterCode = 90;

std::uint8_t packGrey(float hounsfield) {
  if (!hasData(hounsfield)) return 0;
  const float code = kWaterCode + (kCodesPerFold * std::asinh(std::max(hounsfield, -1000.0F) / kKnee));
  return static_cast<std::uint8_t>(std::min(std::round(code), 255.0F));
}

/// Where the next vertebra below would be if the sacrum began there. It only has to be near.
Pose sacrumBelow(const Pose& lastLumbar) {
  Pose sacrum = lastLumbar;
  const double step = 0.5 * (lastLumbar.bodySize.z() + lastLumbar.bodySize.y()) + 1;
  sacrum.centroid -= step * (rotationAbout(lastLumbar.left(), 14) * lastLumbar.superior());
  sacrum.axes = rotationAbout(lastLumbar.left(), 20) * lastLumbar.axes;
  sacrum.canalCentre = sacrum.centroid + 0.65 * sacrum.bodySize.y() * sacrum.posterior();
  return sacrum;
}

TrainingCase caseOf(CaseKind kind, LabelImage voxels, const Spine& truth, bool showsSacrum) {
  Reference reference = referenceOf(truth);
  TrainingCase result{.kind = kind,
                      .voxels = std::move(voxels),
                      .vertebrae = std::move(reference.whole),
                      .unknown = std::move(reference.unknown)};
  if (reference.reachesSacrum && showsSacrum)
    result.sacrum.push_back(sacrumBelow(result.vertebrae.back().pose));
  return result;
}

}  // namespace

TrainingCase caseOfScan(CaseKind kind, const Volume& scan, const Spine& truth) {
  const Volume coarse = shrink(scan, 1.0);
  const auto& grey = std::get<Image<float>>(coarse.image);
  // Augmentation thinks in Hounsfield units, so another grey scale is brought near them.
  const GreyScale scale = greyScaleOf(grey);
  const bool hounsfield = std::abs(scale.tissue) < 250 && scale.contrast > 100 && scale.contrast < 1200;
  LabelImage codes(grey.grid());
  std::ranges::transform(grey.voxels(), codes.data(), [&](float value) {
    return packGrey(hounsfield ? value : 50 + ((value - scale.tissue) * 350 / scale.contrast));
  });
  return caseOf(kind, std::move(codes), truth, true);
}

TrainingCase caseOfShape(CaseKind kind, LabelImage labels, const Spine& truth) {
  const bool showsSacrum = std::ranges::count(labels.voxels(), labelOf(Tissue::Sacrum)) > 0;
  if (Grid grid = labels.grid(); grid.spacing.maxCoeff() < 1) {
    grid = Grid::centredOn(grid.centre(), grid.size.cast<double>().cwiseProduct(grid.spacing).cast<int>(),
                           Vec3::Ones(), grid.direction);
    labels = resampleLabels(labels, grid);
  }
  return caseOf(kind, std::move(labels), truth, showsSacrum);
}

Volume scanOf(const TrainingCase& scanCase) {
  std::array<float, 256> values{kNoData<float>};
  for (int code = 1; code < 256; ++code)
    values[code] = kKnee * std::sinh((static_cast<float>(code) - kWaterCode) / kCodesPerFold);
  Image<float> grey(scanCase.voxels.grid());
  std::ranges::transform(scanCase.voxels.voxels(), grey.data(),
                         [&](std::uint8_t code) { return values[code]; });
  return {.image = std::move(grey)};
}

}  // namespace endplate
