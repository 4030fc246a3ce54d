#include "core/spine/occupancy.h"

#include "core/volume/blur.h"
#include "core/volume/sampling.h"

namespace endplate {

Occupancy::Occupancy(const Mask& mask, double sigma) : sigma_(sigma) {
  // Detail far below sigma is lost anyway, so voxels are pooled first.
  const Grid& fine = mask.grid();
  const Index3 block = (0.8 * sigma * fine.spacing.cwiseInverse()).cwiseMax(1).cast<int>();
  const Vec3 spacing = fine.spacing.cwiseProduct(block.cast<double>());
  const Index3 margin = (2 * sigma * spacing.cwiseInverse()).array().ceil().cast<int>();
  const Grid grid{.size = (fine.size.cwiseQuotient(block) + 2 * margin).array() + 1,
                  .origin = fine.toWorld((block.cast<double>() - Vec3::Ones()) / 2 -
                                         margin.cwiseProduct(block).cast<double>()),
                  .spacing = spacing,
                  .direction = fine.direction};
  Image<float> shares(grid, 0);
  constexpr float kRamp = 64;
  const float weight = 1 / static_cast<float>(block.prod());
  forEachVoxel(fine, [&](int i, int j, int k) {
    const float share = 0.5F + (static_cast<float>(mask(i, j, k)) / kRamp);
    if (share <= 0) return;
    const Index3 to = Index3(i, j, k).cwiseQuotient(block) + margin;
    shares(to.x(), to.y(), to.z()) += weight * std::min(share, 1.0F);
  });
  image_ = blurred(std::move(shares), sigma);
  toIndex_ = grid.steps().inverse();
}

double Occupancy::at(const Vec3& point) const {
  const float share = sampleAt(image_, toIndex_ * (point - image_.grid().origin));
  return hasData(share) ? share : 0;
}

}  // namespace endplate
