#include "core/volume/grey_scale.h"

#include "core/volume/volume.h"

namespace endplate {

float quantile(std::vector<float>& values, double share) {
  const auto nth =
      values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
  std::nth_element(values.begin(), nth, values.end());
  return *nth;
}

GreyScale greyScaleOf(std::vector<float> sample) {
  const auto keepAbove = [&](float floor) {
    std::erase_if(sample, [floor](float value) { return value <= floor; });
    return !sample.empty();
  };
  std::erase_if(sample, [](float value) { return !std::isfinite(value); });
  if (sample.empty()) return {};

  // Padding that no tag announced is one value at the very bottom, however much of it there is.
  const float padding = quantile(sample, 0.005);
  if (!keepAbove(padding + (1e-3F * (quantile(sample, 0.999) - padding)))) return {.tissue = padding};
  const float darkest = quantile(sample, 0.05);
  if (!keepAbove(darkest + (0.23F * (quantile(sample, 0.92) - darkest)))) return {.tissue = darkest};
  const float tissue = quantile(sample, 0.5);
  // Without bone in view, air sets a floor; else soft tissue would be stretched to look like bone.
  const float contrast = std::max(quantile(sample, 0.95) - tissue, 0.15F * (tissue - darkest));
  return {.tissue = tissue, .contrast = contrast > 0 ? contrast : 1};
}

GreyScale greyScaleOf(const Image<float>& image) {
  constexpr std::size_t kMost = 30000;
  // A golden-ratio walk cannot fall into step with the rows, as a fixed stride can.
  const std::size_t count = image.grid().voxelCount();
  std::vector<float> sample(std::min(kMost, count));
  double position = 0;
  for (float& value : sample) {
    position += std::numbers::phi - 1;
    position -= std::floor(position);
    value = image.data()[static_cast<std::size_t>(position * static_cast<double>(count))];
  }
  return greyScaleOf(std::move(sample));
}

}  // namespace endplate
