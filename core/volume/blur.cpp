#include "core/volume/blur.h"

namespace endplate {
namespace {

/// `run` voxels lie side by side across the axis; `length` of those runs make one block along it.
void blurAxis(const Image<float>& from, Image<float>& to, Eigen::Index run, int length, double sigma) {
  const int radius = std::min(static_cast<int>(std::ceil(2.5 * sigma)), length - 1);
  Eigen::ArrayXf taps =
      Eigen::ArrayXf::LinSpaced((2 * radius) + 1, static_cast<float>(-radius), static_cast<float>(radius));
  taps = (taps.square() / static_cast<float>(-2 * sigma * sigma)).exp();
  taps /= taps.sum();
  const Eigen::Index block = run * length;
  for (std::size_t start = 0; start < from.grid().voxelCount(); start += block) {
    const Eigen::Map<const Eigen::ArrayXf> in(from.data() + start, block);
    Eigen::Map<Eigen::ArrayXf> out(to.data() + start, block);
    out = taps[radius] * in;
    for (int shift = 1; shift <= radius; ++shift) {
      const Eigen::Index kept = block - (shift * run);
      out.head(kept) += taps[radius + shift] * in.tail(kept);
      out.tail(kept) += taps[radius + shift] * in.head(kept);
    }
  }
}

}  // namespace

Image<float> blurred(Image<float> image, double sigma) {
  const Grid grid = image.grid();
  Image<float> other(grid);
  Eigen::Index run = 1;
  for (int axis = 0; axis < 3; ++axis) {
    blurAxis(image, other, run, grid.size[axis], sigma / grid.spacing[axis]);
    std::swap(image, other);
    run *= grid.size[axis];
  }
  return image;
}

}  // namespace endplate
