#include "inference/training/fields.h"

namespace endplate {
namespace {

/// A product with a matrix for each axis takes a fraction of the time of LibTorch's 3D filters.
Tensor alongEachAxis(const Tensor& volumes, const std::function<Tensor(int)>& matrixOf) {
  const Tensor planes = matrixOf(1).matmul(volumes.matmul(matrixOf(2).t()));
  return matrixOf(0).matmul(planes.flatten(-2)).unflatten(-1, {planes.size(-2), planes.size(-1)});
}

/// With a peak of 1. Its far tails are cut, since their products would be slow subnormal numbers.
Tensor gaussianMatrix(const Tensor& volumes, int axis, double sigma) {
  const Tensor at = torch::arange(volumes.size(axis - 3), volumes.options());
  const Tensor exponent = (at.unsqueeze(1) - at).square_() / (-2 * sigma * sigma);
  return exponent.exp().masked_fill_(exponent < -25, 0);
}

}  // namespace

Tensor interpolated(const Tensor& knots, torch::IntArrayRef size) {
  return alongEachAxis(knots, [&](int axis) {
    const std::int64_t count = knots.size(axis - 3);
    const Tensor at = torch::linspace(0, count - 1, size[axis], knots.options()).unsqueeze(1);
    return (1 - (at - torch::arange(count, knots.options())).abs()).clamp_min_(0);
  });
}

Tensor PerSample::uniform(double low, double high, double chance, double otherwise) const {
  const Tensor draws = torch::rand({2, batch_, 1, 1, 1}, device_);
  const Tensor values = draws[0] * (high - low) + low;
  return chance >= 1 ? values : values.masked_fill(draws[1] >= chance, otherwise);
}

Tensor PerSample::field(std::int64_t knots, torch::IntArrayRef size) const {
  return interpolated(1.6 * torch::randn({batch_, knots, knots, knots}, device_), size);
}

Tensor blurred(const Tensor& volumes, double sigma) {
  return alongEachAxis(volumes, [&](int axis) {
    const Tensor weights = gaussianMatrix(volumes, axis, sigma);
    return weights / weights.sum(1, true);
  });
}

Tensor distanceFrom(const Tensor& shares) {
  // The nearest voxel dominates a sum of narrow Gaussians, so its logarithm gives the distance back.
  constexpr double kSigma = 1.2;
  constexpr double kSumOnFlatSurface = 10;
  const Tensor sum = alongEachAxis(shares.masked_fill(shares < 0.1, 0),
                                   [&](int axis) { return gaussianMatrix(shares, axis, kSigma); });
  return (sum / kSumOnFlatSurface).clamp_(1e-20, 1).log_().mul_(-2 * kSigma * kSigma).sqrt_();
}

}  // namespace endplate
