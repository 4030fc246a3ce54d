#include "core/spine/brightness.h"

#include "core/volume/grey_scale.h"
#include "core/volume/sampling.h"

namespace endplate {

Brightness::Brightness(const Volume& volume, const Spine& spine) : volume_(&volume) {
  // Not greyScaleOf: a wide sample holds the bright rim of a truncated scan, and a narrow one more
  // metal than that allows for. In these boxes about a third is bone, and most of the rest soft tissue.
  std::vector<float> sample;
  for (const Vertebra& vertebra : spine.vertebrae) {
    const Pose& pose = vertebra.pose;
    const Vec3 size = pose.bodySize.cwiseProduct(Vec3(1.5, 2.2, 1.3));
    const Image<float> around = resample(volume, Grid::centredOn((pose.centroid + pose.canalCentre) / 2,
                                                                 Index3::Constant(16), size / 16, pose.axes));
    std::ranges::copy_if(around.voxels(), std::back_inserter(sample),
                         [](float value) { return std::isfinite(value); });
  }
  if (sample.empty()) return;
  tissue_ = quantile(sample, 0.5);
  std::erase_if(sample, [&](double value) { return value <= tissue_; });
  if (!sample.empty()) contrast_ = 1.5 * (quantile(sample, 0.5) - tissue_);
}

double Brightness::at(const Vec3& point) const { return (valueAt(*volume_, point) - tissue_) / contrast_; }

double Brightness::orZero(const Vec3& point) const {
  const double value = at(point);
  return std::isfinite(value) ? value : 0;
}

double Brightness::voxelAlong(const Vec3& direction) const {
  return (volume_->grid().steps().transpose() * direction).norm();
}

}  // namespace endplate
