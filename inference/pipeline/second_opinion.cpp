#include "inference/pipeline/second_opinion.h"

#include "core/spine/bulk.h"
#include "core/spine/pose_from_mask.h"
#include "core/volume/sampling.h"
#include "inference/pipeline/chain.h"
#include "inference/pipeline/detection.h"
#include "inference/pipeline/model.h"

namespace endplate {
namespace {

double overlapOf(const Mask& mask, const Mask& other) {
  return shareInside(mask, [&](const Vec3& point) { return scoreAt(other, point) > kMaskSurface; });
}

double disagreementOf(const Vertebra& vertebra, const Spine& other) {
  const Vertebra* same = counterpartOf(vertebra.pose, other.vertebrae);
  if (same == nullptr || !same->mask) return 1;
  const double there = overlapOf(*vertebra.mask, *same->mask);
  const double back = overlapOf(*same->mask, *vertebra.mask);
  return 1 - (2 * there * back / (there + back + 1e-9));
}

}  // namespace

std::map<int, double> disagreements(const Volume& volume, const Spine& spine, const Model& model,
                                    const Work& work) {
  std::map<int, double> least;
  for (const Vertebra& vertebra : spine.vertebrae) {
    if (vertebra.mask && vertebra.level != Level::C1 &&
        bodyIsSeen(vertebra.pose, [&](const Vec3& point) { return hasData(valueAt(volume, point)); })) {
      least[vertebra.id] = 1;
    }
  }
  std::vector surestFirst{Method::Yolo, Method::DenseUNet, Method::PlaneUNet};
  std::erase(surestFirst, model.method);
  const double share = 1 / static_cast<double>(surestFirst.size());
  double done = 0;
  for (const Method method : surestFirst) {
    if (std::ranges::none_of(least, [](const auto& entry) { return entry.second > kDisputedAbove; })) break;
    const auto other = loadModel(model.folder, model.device, method);
    const Work part = work.part(done, done + share);
    done += share;
    // The U-Nets know only an upright patient, so they are shown the spine that way.
    const Spine found = findAlong(volume, spine, meanAxes(spine.vertebrae), *other, part.part(0, 0.5));
    // With the centroids kept there is no second crop, which would make all methods alike.
    const Spine opinion = segmentVertebrae(volume, found, *other, part.part(0.5, 1), {}, Keep::Centroid);
    for (const Vertebra& vertebra : spine.vertebrae) {
      if (const auto entry = least.find(vertebra.id); entry != least.end())
        entry->second = std::min(entry->second, disagreementOf(vertebra, opinion));
    }
  }
  return least;
}

Spine withSecondOpinion(const Volume& volume, Spine spine, const Model& model, const Work& work) {
  for (const auto& [id, disagreement] : disagreements(volume, spine, model, work)) {
    if (disagreement > kDisputedAbove)
      std::ranges::find(spine.vertebrae, id, &Vertebra::id)->flags.insert(VertebraFlag::Disputed);
  }
  return spine;
}

}  // namespace endplate
