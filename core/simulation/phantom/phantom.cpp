#include "core/simulation/phantom/phantom.h"

#include "core/simulation/phantom/surroundings.h"
#include "core/simulation/phantom/vertebra_shape.h"

namespace endplate {
namespace {

constexpr double kJointSpace = 1;

PhantomVertebra truthOf(const Segment& segment, double scale) {
  const Drum& body = segment.body;
  const Pose pose{.centroid = segment.frame.origin,
                  .canalCentre = segment.frame.toWorld(segment.canalCentre()),
                  .axes = segment.frame.axes,
                  .bodySize = segment.level == Level::C1 ? Vec3(Vec3(48, 45, 15) * scale)
                                                         : Vec3(body.width, body.depth, body.meanHeight())};
  if (segment.level == Level::C1) return {.level = segment.level, .pose = pose};
  return {.level = segment.level,
          .pose = pose,
          .anteriorHeight = body.anteriorHeight,
          .middleHeight = body.meanHeight() - (2 * body.hollow),
          .posteriorHeight = body.posteriorHeight,
          .pedicleWidth = segment.size.pedicleWidth};
}

PhantomPart bonePart(Solid solid, int label, const PhantomSpec& spec, double marrowHu = 190) {
  return {.solid = std::move(solid),
          .label = label,
          .hu = marrowHu * spec.boneDensity,
          .cortexHu = 520 + (330 * spec.boneDensity),
          .cortexThickness = 0.6 + (0.5 * spec.boneDensity)};
}

PhantomPart discBetween(const Segment& upper, const Segment& lower, const PhantomSpec& spec) {
  const auto rim = [](const Segment& segment, double back, double end) {
    const Drum& body = segment.body;
    return segment.frame.toWorld(
        Vec3(0, back * body.depth, end * (back < 0 ? body.anteriorHeight : body.posteriorHeight)) / 2);
  };
  const Vec3 front = (rim(upper, -1, -1) + rim(lower, -1, 1)) / 2;
  const Vec3 back = (rim(upper, 1, -1) + rim(lower, 1, 1)) / 2;
  const Vec3 left = upper.frame.axes.col(0) + lower.frame.axes.col(0);
  // It reaches into both bodies, which cover it, so that it fills the hollows of their endplates.
  const double overlap = 2 * std::max(upper.body.hollow, lower.body.hollow);
  Solid solid({.origin = (front + back) / 2, .axes = axesFrom(left, left.cross(back - front))});
  solid.add(drum({}, {.width = 0.48 * (upper.body.width + lower.body.width),
                      .depth = 0.97 * (back - front).norm(),
                      .anteriorHeight = (rim(upper, -1, -1) - rim(lower, -1, 1)).norm() + overlap,
                      .posteriorHeight = (rim(upper, 1, -1) - rim(lower, 1, 1)).norm() + overlap,
                      .waist = -0.06,
                      .taper = upper.body.taper}));
  return {.solid = std::move(solid),
          .label = labelOf(Tissue::Disc),
          .hu = spec.fusedToNext.contains(upper.level) ? 330 * spec.boneDensity : 85};
}

}  // namespace

Phantom makePhantom(const PhantomSpec& spec) {
  const Column column = layOutColumn(spec);
  Phantom phantom{.spec = spec, .parts = softTissues(column, spec)};
  std::vector<PhantomPart> bones;
  const auto addOtherBone = [&](Solid solid, const Solid& neighbour) {
    solid.keepClearOf(neighbour, 1.5 * kJointSpace);
    phantom.parts.push_back(bonePart(std::move(solid), labelOf(Tissue::OtherBone), spec));
  };

  if (isInStretch(column.segments.back().level, spec)) {
    bones.push_back(bonePart(sacrumShape(column.sacrum, spec), labelOf(Tissue::Sacrum), spec, 160));
    for (const double side : {1.0, -1.0})
      addOtherBone(iliumShape(column, side, spec.scale), bones.back().solid);
  }
  // From the foot up, because each bone gives way to the one below.
  const Segment* below = &column.sacrum;
  for (auto segment = column.segments.rbegin(); segment != column.segments.rend(); below = &*segment++) {
    const Level level = segment->level;
    if (!isInStretch(level, spec)) continue;
    Solid solid = vertebraShape(*segment, *below, spec);
    if (!bones.empty()) solid.keepClearOf(bones.back().solid, kJointSpace);
    if (level == Level::C1) {
      addOtherBone(skullShape(*segment, spec.scale), solid);
    } else {
      phantom.parts.push_back(discBetween(*segment, *below, spec));
    }
    if (regionOf(level) == Region::Thoracic) {
      for (const double side : {1.0, -1.0}) addOtherBone(ribShape(*segment, side, spec), solid);
    }
    const double marrowHu =
        spec.collapsed.contains(level) ? 300 : std::max(330 - (14.0 * rank(level)), 170.0);
    bones.push_back(bonePart(std::move(solid), labelOf(level), spec, marrowHu));
    phantom.vertebrae.insert(phantom.vertebrae.begin(), truthOf(*segment, spec.scale));
  }
  std::ranges::move(bones, std::back_inserter(phantom.parts));
  return phantom;
}

}  // namespace endplate
