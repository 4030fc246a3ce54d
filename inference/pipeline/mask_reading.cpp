#include "inference/pipeline/mask_reading.h"

#include "core/spine/bulk.h"
#include "core/spine/islands.h"
#include "core/spine/pose_from_mask.h"
#include "core/volume/sampling.h"

namespace endplate {
namespace {

/// Padding that no tag announces is one lowest value over a wide area. The segmenter would carry a
/// vertebra on into it.
Image<float> withoutPadding(const Image<float>& crop) {
  float lowest = std::numeric_limits<float>::max();
  for (const float value : crop.voxels()) lowest = value < lowest ? value : lowest;
  const auto isLowest = [limit = lowest + (1e-5F * std::abs(lowest))](float value) { return value <= limit; };
  Image<float> seen = crop.copy();
  if (30 * std::ranges::count_if(crop.voxels(), isLowest) > std::ssize(crop.voxels()))
    std::ranges::replace_if(seen.voxels(), isLowest, kNoData<float>);
  return seen;
}

bool shows(const Image<float>& crop, const Vec3& point) {
  return hasData(sampleAt(crop, crop.grid().toIndex(point)));
}

/// Null if the network finds no bone.
std::shared_ptr<const Mask> maskOf(const Image<float>& logits, const Image<float>& crop) {
  constexpr float kScorePerLogit = 16;
  // The network draws blurred bone, and a blurred convex shape shrinks when cut at one half, the more so
  // the less the scan is like those that it learnt from.
  constexpr float kSurfaceLogit = -0.7F;
  constexpr int kRim = 2;
  const auto scoreOf = [&](int i, int j, int k) {
    return (logits(i, j, k) - kSurfaceLogit) * kScorePerLogit;
  };
  Eigen::AlignedBox3i bounds;
  forEachVoxel(logits.grid(), [&](int i, int j, int k) {
    if (scoreOf(i, j, k) >= 1 && hasData(crop(i, j, k))) bounds.extend(Index3(i, j, k));
  });
  if (bounds.isEmpty()) return nullptr;
  const Index3 first = bounds.min().array() - kRim;
  Mask mask(logits.grid().part(first, bounds.sizes().array() + 1 + 2 * kRim), kMaskOutside);
  const IndexBox copied{.first = (bounds.min().array() - 1).max(0),
                        .end = (bounds.max().array() + 2).min(logits.grid().size.array())};
  forEachVoxel(copied, [&](int i, int j, int k) {
    if (!hasData(crop(i, j, k))) return;
    const float score = std::clamp<float>(scoreOf(i, j, k) + kMaskSurface, kMaskOutside, kMaskInside);
    mask(i - first.x(), j - first.y(), k - first.z()) = static_cast<std::int8_t>(std::lround(score));
  });
  removeIslands(mask);
  return std::make_shared<const Mask>(std::move(mask));
}

struct Contents {
  std::set<VertebraFlag> flags;
  bool holdsBone = false;
};

Contents contentsOf(const Mask& mask, const Image<float>& crop, const Volume& scan) {
  const Index3 shift = crop.grid().toIndex(mask.grid().origin).array().round().cast<int>();
  std::vector<float> bone;
  std::vector<float> touched;
  std::array<int, 2> unseen{};  // Beyond the field, and in a gap.
  forEachVoxel(mask.grid(), [&](int i, int j, int k) {
    if (mask(i, j, k) <= 0) return;
    const Index3 at = Index3(i, j, k) + shift;
    if (hasData(crop(at.x(), at.y(), at.z()))) bone.push_back(crop(at.x(), at.y(), at.z()));
    for (int side = 0; side < 6; ++side) {
      const Index3 step = Index3::Unit(side / 2) * (side % 2 == 0 ? 1 : -1);
      const Index3 next = at + step;
      if (mask(i + step.x(), j + step.y(), k + step.z()) > 0) continue;
      if ((next.array() < 0).any() || (next.array() >= crop.grid().size.array()).any()) continue;
      const float value = crop(next.x(), next.y(), next.z());
      if (hasData(value)) {
        touched.push_back(value);
      } else {
        ++unseen[liesInGap(scan, crop.grid().toWorld(next.cast<double>())) ? 1 : 0];
      }
    }
  });

  std::set<VertebraFlag> flags;
  constexpr int kLeastFaces = 12;
  if (unseen[0] >= kLeastFaces) flags.insert(VertebraFlag::CutOff);
  if (unseen[1] > 0) flags.insert(VertebraFlag::Gap);
  // The densest cortex stays under both multiples, on any grey scale. Screws can fill the upper tenth.
  const auto [tissue, contrast] = greyScaleOf(crop);
  const float metal =
      tissue + std::min(8 * (quantile(bone, 0.75) - tissue), 3.8F * (quantile(bone, 0.9) - tissue));
  const auto isMetal = [metal](float value) { return value > metal; };
  if (std::ranges::count_if(bone, isMetal) + std::ranges::count_if(touched, isMetal) >= kLeastFaces)
    flags.insert(VertebraFlag::Metal);
  return {.flags = flags, .holdsBone = quantile(bone, 0.9) - tissue > 0.3F * contrast};
}

/// The mask's pose; the first one where too little of the body is seen; empty if the fit has run off.
std::optional<Pose> refinedPose(const Vertebra& vertebra, const Image<float>& crop) {
  const Pose& first = vertebra.pose;
  const IsSeen isSeen = [&](const Vec3& point) { return shows(crop, point); };
  const bool whole = bodyIsSeen(first, isSeen);
  // A guess may have been made before anything was known of the vertebra's look.
  const auto look = std::ranges::max_element(vertebra.evidence) - vertebra.evidence.begin();
  const Level level =
      vertebra.levelSource == LevelSource::Guess ? static_cast<Level>(look + 1) : vertebra.level;
  if (!whole && level <= Level::C2) return first;  // Half a ring or dens says nothing about the rest.
  auto fitted = poseFromMask(*vertebra.mask, level, first, isSeen);
  if (!fitted && whole && level != Level::C1) {
    // The detector may have aimed at the disc beside the body.
    Pose inBody = first;
    inBody.centroid = bulkOf(*vertebra.mask).thickest;
    fitted = poseFromMask(*vertebra.mask, level, inBody, isSeen);
  }
  if (fitted && degrees(Eigen::AngleAxisd(first.axes.transpose() * fitted->axes).angle()) < (whole ? 30 : 20))
    return fitted;
  return whole ? std::nullopt : std::optional(first);
}

}  // namespace

double expectedDice(const Image<float>& logits, const Image<float>& crop) {
  double shared = 0;
  double total = 1;
  for (std::size_t n = 0; n < logits.voxels().size(); ++n) {
    const float logit = logits.data()[n];
    if (logit < -4 || !hasData(crop.data()[n])) continue;
    const double probability = 1 / (1 + std::exp(-logit));
    total += probability + (logit > 0 ? 1 : 0);
    shared += logit > 0 ? probability : 0;
  }
  return 2 * shared / total;
}

Vertebra readSegmentation(Vertebra vertebra, const Segmentation& segmentation, const Image<float>& crop,
                          const Volume& scan, Keep keep) {
  // A crop shows less of the surroundings than the detector sees, so it counts for less.
  auto evidence = Eigen::ArrayXf::Map(vertebra.evidence.data(), kLookCount);
  evidence += 0.2F * Eigen::ArrayXf::Map(segmentation.evidence.data(), kLookCount);
  evidence /= evidence.sum();
  vertebra.confidence =
      keep == Keep::Nothing ? (vertebra.confidence + segmentation.presence) / 2 : segmentation.presence;
  const Image<float> seen = withoutPadding(crop);
  if (!shows(seen, vertebra.pose.centroid) && !liesInGap(scan, vertebra.pose.centroid))
    vertebra.confidence = 0;
  vertebra.mask = maskOf(segmentation.logits, seen);
  vertebra.flags = {VertebraFlag::Doubtful};
  if (!vertebra.mask) return vertebra;

  const Contents contents = contentsOf(*vertebra.mask, seen, scan);
  vertebra.flags = contents.flags;
  // Past the last vertebra, both networks can go on by habit.
  if (!contents.holdsBone) vertebra.confidence *= 0.4;
  if (vertebra.evidence[kSacralLook] > 0.5) return vertebra;  // The sacrum has no mask or planes to judge.
  const auto refined = refinedPose(vertebra, seen);
  if (refined && keep != Keep::Pose) {
    const Vec3 given = vertebra.pose.centroid;
    vertebra.pose = *refined;
    if (keep == Keep::Centroid) vertebra.pose.centroid = given;
  }
  const double quality = std::clamp((expectedDice(segmentation.logits, seen) - 0.7) / 0.22, 0.0, 1.0);
  vertebra.confidence *= (0.4 + (0.6 * quality)) * (refined ? 1 : 0.65);
  if (vertebra.confidence < kDoubtfulBelow) vertebra.flags.insert(VertebraFlag::Doubtful);
  return vertebra;
}

}  // namespace endplate
