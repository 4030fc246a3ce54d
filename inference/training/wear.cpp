#include "inference/training/wear.h"

#include "inference/training/fields.h"

namespace endplate {
namespace {

/// From 0 to 1: high in patches, most of all where bones meet, but not between two endplates.
Tensor strain(const Tensor& bone, const Tensor& clearance, const PerSample& random) {
  const auto size = bone.sizes().slice(1);
  const Tensor patches = (random.field(7, size) + random.uniform(-0.5, 0.9)).mul_(3).sigmoid_();
  const Tensor atJoint = (1.35 - clearance / 11).clamp_(0.15, 1);
  const Tensor outsideDisc = ((0.52 - blurred(bone, 6)) / 0.14).clamp_(0, 1);
  return patches * atJoint * outsideDisc;
}

}  // namespace

void addWear(const Tensor& hounsfield, const Tensor& own, const Tensor& neighbours) {
  const PerSample random(own.size(0), own.device());
  const auto size = own.sizes().slice(1);
  const Tensor bone = (own + neighbours).clamp_max_(1);
  const Tensor smooth = blurred(hounsfield, 0.9);
  const Tensor fromOwn = distanceFrom(own);
  const Tensor fromNeighbours = distanceFrom(neighbours);
  const Tensor fromBone = fromOwn.minimum(fromNeighbours);
  // Ribs, the sacrum and metal have no mask, and must not be grown over.
  const Tensor fromOther = distanceFrom(((smooth > 220) & (fromBone > 2.2)).to(torch::kFloat));

  const Tensor worn = strain(bone, fromBone + fromOwn.maximum(fromNeighbours).minimum(fromOther), random);
  const Tensor knobs = 1 + random.uniform(0.15, 0.4) * random.field(17, size) +
                       random.uniform(0, 0.25) * random.field(33, size);
  const Tensor reach = worn * knobs * random.uniform(3, 11);
  // Growths from two sides stop at a joint's gap.
  const Tensor room = ((fromOwn - fromNeighbours).abs_() - random.uniform(0.4, 2))
                          .minimum(fromOther - fromBone - 1)
                          .mul_(0.5);
  const Tensor depth = (reach - fromBone).minimum(room);
  const Tensor grown = (depth / random.uniform(0.2, 0.4)).sigmoid_() * (reach - 0.7).clamp_(0, 1);

  const Tensor mottle = random.field(40, size);
  const Tensor marrow = random.uniform(120, 520) * (1 + 0.25 * random.field(12, size) + 0.2 * mottle);
  const Tensor shell = random.uniform(50, 650) * (1 + 0.3 * mottle) * (depth - 0.6).square_().neg_().exp_();
  // A spur's marrow often runs on into the vertebra's, through the old cortex.
  const Tensor oldBone = torch::lerp(bone, blurred(bone, 1.5).pow_(4), random.uniform(0, 1));
  const Tensor added = grown * (1 - oldBone) * (smooth < 1500);
  const Tensor hardening = random.uniform(0, 600, 0.6) * worn * bone * (1 + 0.25 * mottle);
  hounsfield.add_(added * (marrow + shell - smooth) + hardening);
  own.copy_(own.maximum(grown * (fromOwn < fromNeighbours) * (1 - neighbours)));
}

}  // namespace endplate
