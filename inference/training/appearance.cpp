#include "inference/training/appearance.h"

#include "core/execution/parallel.h"
#include "inference/training/fields.h"

namespace endplate {
namespace {

Tensor withOtherBone(const Tensor& hounsfield, const PerSample& random) {
  const Tensor aboveTissue = (hounsfield - 80).clamp_min_(0);
  const Tensor gamma = random.uniform(0.7, 1.5, 0.4, 1);
  const Tensor bone =
      (aboveTissue / 600).clamp_max_(1).pow_(gamma).mul_(600) + (aboveTissue - 600).clamp_min_(0);
  return hounsfield - aboveTissue + bone * random.uniform(0.45, 1.5, 0.5, 1);
}

/// [batch, n, n]: along one axis, averages into slices of the given thickness in voxels, blurs, and
/// interpolates back.
Tensor slicingMatrix(std::int64_t n, const Tensor& thickness, const Tensor& blur) {
  const Tensor voxels = torch::arange(n, thickness.options());
  const Tensor slices = (voxels.view({1, n, 1}) - torch::rand_like(thickness) * (thickness > 1)) * thickness;
  const Tensor distance = voxels.view({1, 1, n}) - slices;
  const Tensor sigma = (blur.square() + (thickness.square() - 1) / 8).clamp_min(0.01);
  const Tensor average = (distance.square() / (-2 * sigma)).softmax(2);
  const Tensor spread = (1 - distance.abs() / thickness).clamp_min_(1e-9).transpose(1, 2);
  return (spread / spread.sum(2, true)).matmul(average);
}

Tensor withLowerResolution(Tensor volumes, double spacing, const PerSample& random) {
  const auto flat = [](const Tensor& values) { return values.squeeze(3); };
  const Tensor blur = flat(random.uniform(0.3 / spacing, 1.2 / spacing, 0.35));
  const Tensor thickness = flat(random.uniform(1.5, 4.5, 0.4) / spacing).clamp_min(1);
  const Tensor thickAxis = flat(random.uniform(0, 2.5)).floor();
  // Slices are axial or sagittal far more often than coronal. Each turn brings the next axis to the front.
  for (const int axis : {0, 2, 1}) {
    const auto n = volumes.size(1);
    const Tensor matrix = slicingMatrix(n, thickness.masked_fill(thickAxis != axis, 1), blur);
    volumes = volumes.flatten(2)
                  .transpose(1, 2)
                  .matmul(matrix.transpose(1, 2))
                  .view({-1, volumes.size(2), volumes.size(3), n});
  }
  return volumes;
}

std::vector<GreyScale> greyScalesOf(const Tensor& volumes) {
  constexpr std::int64_t kStride = 101;
  const Tensor sample = volumes.flatten(1).slice(1, 0, std::nullopt, kStride).contiguous().cpu();
  std::vector<GreyScale> scales(sample.size(0));
  parallelFor(static_cast<int>(scales.size()), [&](int n) {
    const float* first = sample.const_data_ptr<float>() + (n * sample.size(1));
    scales[n] = greyScaleOf(std::vector(first, first + sample.size(1)));
  });
  return scales;
}

}  // namespace

Tensor networkInput(const CaseStore::Scans& scans, const AppearanceRange& range) {
  const std::int64_t batch = scans.hounsfield.size(0);
  const PerSample random(batch, scans.hounsfield.device());
  const auto size = scans.hounsfield.sizes().slice(1);

  Tensor grey = withOtherBone(scans.hounsfield, random);
  grey += random.uniform(0, 90, 0.35) * random.field(3, size) +
          random.uniform(0, 40, 0.25) * random.field(14, size);
  grey += random.uniform(100, 900, 0.3) * (scans.depth.clamp_min(0) / -random.uniform(2, 12)).exp_();
  grey += random.uniform(0, 90 / range.spacing, 0.5) * torch::randn_like(grey);
  grey = withLowerResolution(grey, range.spacing, random);
  // A bone kernel overshoots at edges.
  grey += random.uniform(0.3, 1.3, 0.2) * (grey - blurred(grey, 1.1 / range.spacing));
  grey += random.uniform(0, 25 / range.spacing, 0.3) * torch::randn_like(grey);
  // Outside the field a scan has either no data, or padding that nothing announces.
  const Tensor padding = random.uniform(-3000, -1000, 0.25, std::numeric_limits<double>::quiet_NaN());
  grey = torch::where(scans.depth < 0, padding, grey);

  std::vector<GreyScale> scales = greyScalesOf(grey);
  const Tensor draws = torch::rand({batch, 2});
  const auto draw = draws.accessor<float, 2>();
  for (std::int64_t n = 0; n < batch; ++n) {
    scales[n].tissue += 0.4F * (draw[n][0] - 0.5F) * scales[n].contrast;
    scales[n].contrast *= static_cast<float>(range.leastContrast *
                                             std::pow(range.mostContrast / range.leastContrast, draw[n][1]));
  }
  return normalised(grey, scales).to(fastType(grey.device()));
}

}  // namespace endplate
