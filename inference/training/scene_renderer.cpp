#include "inference/training/scene_renderer.h"

#include "inference/training/fields.h"

namespace endplate {
namespace {

Tensor smoothed(Tensor volume, const Vec3& spacing, int passes) {
  for (int pass = 0; pass < passes; ++pass) {
    for (int axis = 0; axis < 3; ++axis) {
      const double side = std::min(0.22, 0.3 / spacing[axis]);
      volume = (volume.roll(1, 2 - axis) + volume.roll(-1, 2 - axis)).mul_(side).add_(volume, 1 - (2 * side));
    }
  }
  return volume;
}

Tensor boxBlurred(const Tensor& volume, const Vec3& spacing, double radius) {
  Tensor result = volume.unsqueeze(0);
  for (int axis = 0; axis < 3; ++axis) {
    std::array<std::int64_t, 3> reach{};
    reach[2 - axis] = std::lround(radius / spacing[axis]);
    result = torch::avg_pool3d(result, {(2 * reach[0]) + 1, (2 * reach[1]) + 1, (2 * reach[2]) + 1},
                               {1, 1, 1}, reach);
  }
  return result[0];
}

/// Fat and muscle in random patches, overridden wherever the label map names a tissue.
Tensor softTissue(const Tensor& labels, const Tensor& nearBone, const PerSample& random) {
  const auto size = labels.sizes().slice(1);
  const Tensor fat = random.uniform(-120, -50);
  const Tensor muscle = random.uniform(20, 75);
  const Tensor pattern =
      random.field(9, size) + 0.6 * random.field(24, size) + random.uniform(-0.3, 1.3) + 2 * nearBone;
  Tensor soft = torch::lerp(fat, muscle, pattern.mul_(5).sigmoid_());

  struct Range {
    Tissue tissue;
    double low;
    double high;
  };
  for (const auto& [tissue, low, high] :
       {Range{Tissue::Disc, 50, 120}, Range{Tissue::Lung, -900, -650}, Range{Tissue::Vessel, 30, 380},
        Range{Tissue::Muscle, 30, 70}, Range{Tissue::Organ, 20, 160}, Range{Tissue::Cord, 10, 50},
        Range{Tissue::Cartilage, 70, 220}}) {
    soft = torch::where(labels == labelOf(tissue), random.uniform(low, high), soft);
  }

  // Most label maps hold nothing but the spine; air and loose bone keep the rest from being too easy.
  const Tensor away = (1 - 5 * nearBone).clamp_min_(0);
  const Tensor air = (random.field(5, size) - random.uniform(0.3, 1.3, 0.5, 9)).mul_(14).sigmoid_() * away;
  soft = torch::lerp(soft, random.uniform(-1000, -700), air);
  const Tensor lump = (random.field(12, size) - random.uniform(1.1, 1.7, 0.6, 9)).mul_(12).sigmoid_() * away;
  return soft + lump * (random.uniform(100, 400) + random.uniform(0, 2500) * (1 - lump));
}

}  // namespace

Tensor boneFields(const Tensor& labels, const Vec3& spacing, int smoothing) {
  const Tensor bone = (labels > 0) & (labels <= labelOf(Tissue::OtherBone));
  Tensor inside = bone.clone();
  Tensor joint = torch::zeros_like(bone);
  for (int axis = 0; axis < 3; ++axis) {
    for (const int shift : {-1, 1}) {
      const Tensor differs = labels.roll(shift, axis) != labels;
      inside &= ~differs;
      joint |= differs & bone & bone.roll(shift, axis);
    }
  }
  // Labels of neighbouring bones touch, where a scan shows the gap of a joint.
  const Tensor share = bone.to(torch::kFloat) - 0.4 * joint.to(torch::kFloat);
  return torch::stack({smoothed(share, spacing, smoothing),
                       smoothed(inside.to(torch::kFloat), spacing, smoothing + 1),
                       boxBlurred(share, spacing, 5)})
      .unsqueeze(0);
}

Tensor renderScans(const Tensor& fields, const Tensor& labels) {
  const PerSample random(labels.size(0), labels.device());
  const auto size = labels.sizes().slice(1);
  const Tensor bone = fields.select(1, 0);
  const Tensor nearBone = fields.select(1, 2);

  const Tensor thickening = random.uniform(-0.3, 0.5) + 0.12 * random.field(10, size);
  const Tensor inner = ((fields.select(1, 1) - thickening.clamp_min(0)) / (1 - thickening.clamp(-0.3, 0.7)))
                           .mul_(1 - thickening.clamp_max(0) * 2.5)
                           .clamp_(0, 1)
                           .minimum(bone);
  const Tensor marrow = random.uniform(50, 300) + random.uniform(5, 40) * random.field(11, size) +
                        random.uniform(0, 45) * random.field(40, size) +
                        random.uniform(0, 350) * (0.8 - nearBone).clamp_min_(0);
  // Arches and processes have a far denser shell than bodies have.
  const Tensor shell = random.uniform(150, 750) *
                       (1 + random.uniform(0, 2.5) * (0.5 - nearBone)).clamp_min_(0.4) *
                       (1 + 0.22 * random.field(9, size)).clamp_min_(0.2);
  return torch::lerp(softTissue(labels, nearBone, random), marrow, bone) + shell * (bone - inner);
}

}  // namespace endplate
