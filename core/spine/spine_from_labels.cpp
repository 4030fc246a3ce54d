#include <array>

#include "core/execution/parallel.h"
#include "core/spine/occupancy.h"
#include "core/spine/pose_from_mask.h"

namespace endplate {
namespace {

struct Outline {
  Vec3 centreOfMass = Vec3::Zero();
  Vec3 thickest = Vec3::Zero();  ///< Inside the body, for every vertebra but C1.
  double volume = 0;
};

Outline outlineOf(const Mask& mask) {
  const Occupancy shape(mask, 5);
  const Image<float>& shares = shape.image();
  Outline outline;
  double thickness = 0;
  forEachVoxel(shares.grid(), [&](int i, int j, int k) {
    const double share = shares(i, j, k);
    outline.volume += share;
    outline.centreOfMass += share * Vec3(i, j, k);
    thickness += std::pow(share, 8);
    outline.thickest += std::pow(share, 8) * Vec3(i, j, k);
  });
  return {.centreOfMass = shares.grid().toWorld(outline.centreOfMass / outline.volume),
          .thickest = shares.grid().toWorld(outline.thickest / thickness),
          .volume = outline.volume * shares.grid().spacing.prod()};
}

bool reachesEdge(const Mask& mask, const Grid& grid) {
  // maskOfLabel leaves one voxel of margin, which sticks out exactly when the label touches the edge.
  return !std::ranges::all_of(mask.grid().corners(),
                              [&](const Vec3& corner) { return grid.contains(corner); });
}

/// Up is towards the neighbours above, and back is from the body towards the centre of mass.
Pose roughPose(const std::vector<Vertebra>& vertebrae, const std::vector<Outline>& outlines, std::size_t n) {
  const auto usable = [&](std::size_t other) {
    return other < outlines.size() && vertebrae[other].level != Level::C1 &&
           outlines[other].volume > 0.4 * outlines[n].volume;
  };
  const std::size_t above = usable(n - 1) ? n - 1 : n;
  const std::size_t below = usable(n + 1) ? n + 1 : n;
  const Outline& own = outlines[n];
  const Vec3 up = above == below ? Vec3::UnitZ() : Vec3(outlines[above].thickest - outlines[below].thickest);
  Vec3 left = Vec3::Zero();
  for (const std::size_t near : {above, n, below})
    left += (outlines[near].centreOfMass - outlines[near].thickest).cross(up);
  if (left.norm() < 1e-6) left = up.unitOrthogonal();
  const Vec3 size = std::cbrt(own.volume) * Vec3(1.05, 0.8, 0.62);
  return {.centroid = own.thickest,
          .canalCentre = own.centreOfMass,
          .axes = axesFrom(left, up),
          .bodySize = size};
}

void measure(Vertebra& vertebra, const Pose& start, const IsSeen& isSeen) {
  // The start's size is only a guess, so a body that is cut first gets the size of what is left of it.
  auto pose = poseFromMask(*vertebra.mask, vertebra.level, start, [](const Vec3&) { return true; });
  if (pose) pose = poseFromMask(*vertebra.mask, vertebra.level, *pose, isSeen);
  vertebra.pose = pose.value_or(start);
  if (!pose) vertebra.flags.insert(VertebraFlag::Doubtful);
}

}  // namespace

Spine spineFromLabels(const LabelImage& labels) {
  std::array<bool, 256> present{};
  for (const std::uint8_t label : labels.voxels()) present[label] = true;
  std::vector<Vertebra> vertebrae;
  for (int label = 1; label <= labelOf(Level::T13); ++label) {
    if (const auto level = levelOfLabel(label); level && present[label]) {
      vertebrae.push_back({.id = label, .level = *level, .levelSource = LevelSource::Confirmed});
    }
  }
  std::ranges::sort(vertebrae, {}, [](const Vertebra& vertebra) { return rank(vertebra.level); });

  const int count = static_cast<int>(vertebrae.size());
  std::vector<Outline> outlines(count);
  parallelFor(count, [&](int n) {
    Vertebra& vertebra = vertebrae[n];
    vertebra.mask = std::make_shared<const Mask>(maskOfLabel(labels, labelOf(vertebra.level)));
    outlines[n] = outlineOf(*vertebra.mask);
    if (reachesEdge(*vertebra.mask, labels.grid())) vertebra.flags.insert(VertebraFlag::CutOff);
  });
  const IsSeen isSeen = [&](const Vec3& point) { return labels.grid().contains(point); };
  parallelFor(count, [&](int n) { measure(vertebrae[n], roughPose(vertebrae, outlines, n), isSeen); });

  // C1 has no body to start from, so it starts from the axes of C2.
  if (count > 1 && vertebrae[0].level == Level::C1) {
    vertebrae[0].flags.erase(VertebraFlag::Doubtful);
    measure(vertebrae[0], {.centroid = outlines[0].centreOfMass, .axes = vertebrae[1].pose.axes}, isSeen);
  }
  for (int n = 0; n < count; ++n) {
    if (!vertebrae[n].flags.contains(VertebraFlag::CutOff)) continue;
    // The fit can mistake the tip of a process for a small body.
    const std::span near(outlines.begin() + std::max(n - 2, 0), outlines.begin() + std::min(n + 3, count));
    const bool fragment = outlines[n].volume < 0.3 * std::ranges::max(near, {}, &Outline::volume).volume;
    if (fragment || !bodyIsSeen(vertebrae[n].pose, isSeen)) {
      vertebrae[n].flags.insert(VertebraFlag::Doubtful);
    }
  }
  return {.vertebrae = std::move(vertebrae)};
}

}  // namespace endplate
