#include <array>

#include "core/execution/parallel.h"
#include "core/spine/bulk.h"
#include "core/spine/pose_from_mask.h"

namespace endplate {
namespace {

bool reachesEdge(const Mask& mask, const Grid& grid) {
  // maskOfLabel leaves one voxel of margin, which sticks out exactly when the label touches the edge.
  return !std::ranges::all_of(mask.grid().corners(),
                              [&](const Vec3& corner) { return grid.contains(corner); });
}

/// Up is towards the neighbours above, and back is from the body towards the centre of mass.
Pose roughPose(const std::vector<Vertebra>& vertebrae, const std::vector<Bulk>& bulks, std::size_t n) {
  const auto usable = [&](std::size_t other) {
    return other < bulks.size() && vertebrae[other].level != Level::C1 &&
           bulks[other].volume > 0.4 * bulks[n].volume;
  };
  const std::size_t above = usable(n - 1) ? n - 1 : n;
  const std::size_t below = usable(n + 1) ? n + 1 : n;
  const Bulk& own = bulks[n];
  const Vec3 up = above == below ? Vec3::UnitZ() : Vec3(bulks[above].thickest - bulks[below].thickest);
  Vec3 left = Vec3::Zero();
  for (const std::size_t near : {above, n, below})
    left += (bulks[near].centreOfMass - bulks[near].thickest).cross(up);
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
  std::vector<Bulk> bulks(count);
  parallelFor(count, [&](int n) {
    Vertebra& vertebra = vertebrae[n];
    vertebra.mask = std::make_shared<const Mask>(maskOfLabel(labels, labelOf(vertebra.level)));
    bulks[n] = bulkOf(*vertebra.mask);
    if (reachesEdge(*vertebra.mask, labels.grid())) vertebra.flags.insert(VertebraFlag::CutOff);
  });
  const IsSeen isSeen = [&](const Vec3& point) { return labels.grid().contains(point); };
  parallelFor(count, [&](int n) { measure(vertebrae[n], roughPose(vertebrae, bulks, n), isSeen); });

  // C1 has no body to start from, so it starts from the axes of C2.
  if (count > 1 && vertebrae[0].level == Level::C1) {
    vertebrae[0].flags.erase(VertebraFlag::Doubtful);
    measure(vertebrae[0], {.centroid = bulks[0].centreOfMass, .axes = vertebrae[1].pose.axes}, isSeen);
  }
  for (int n = 0; n < count; ++n) {
    if (!vertebrae[n].flags.contains(VertebraFlag::CutOff)) continue;
    // The fit can mistake the tip of a process, or the corner of a body, for a small body.
    bool fragment = false;
    for (int near = std::max(n - 2, 0); near < std::min(n + 3, count); ++near) {
      fragment = fragment || bulks[n].volume < 0.3 * bulks[near].volume ||
                 vertebrae[n].pose.bodySize.prod() < 0.3 * vertebrae[near].pose.bodySize.prod();
    }
    if (fragment || !bodyIsSeen(vertebrae[n].pose, isSeen)) {
      vertebrae[n].flags.insert(VertebraFlag::Doubtful);
    }
  }
  return {.vertebrae = std::move(vertebrae)};
}

}  // namespace endplate
