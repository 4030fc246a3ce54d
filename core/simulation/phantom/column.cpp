#include "core/simulation/phantom/column.h"

#include <stdexcept>

#include "core/simulation/random.h"

namespace endplate {
namespace {

std::vector<Level> levelsOf(const PhantomSpec& spec) {
  std::vector<Level> levels;
  for (int label = labelOf(Level::C1); label <= labelOf(spec.hasL6 ? Level::L6 : Level::L5); ++label) {
    levels.push_back(static_cast<Level>(label));
    if (levels.back() == Level::T12 && spec.hasT13) levels.push_back(Level::T13);
  }
  return levels;
}

Drum bodyOf(Level level, const Dimensions& size, const PhantomSpec& spec) {
  const bool neck = regionOf(level) == Region::Cervical;
  // Thoracic bodies are lower in front, the last lumbar ones behind.
  const double wedge = neck ? 0 : std::clamp((rank(Level::L3) - rank(level)) * 0.018, -0.06, 0.035);
  const double lost = spec.collapsed.contains(level) ? spec.collapsed.at(level) : 0;
  return {.width = size.width * (1 + (0.12 * lost)),
          .depth = size.depth * (1 + (0.15 * lost)),
          .anteriorHeight = size.height * (1 - wedge) * (1 - lost),
          .posteriorHeight = size.height * (1 + wedge) * (1 - (0.25 * lost)),
          .hollow = size.height * (0.045 + (0.1 * lost)),
          .waist = (neck ? 0.07 : 0.15) * (1 - lost),
          .taper = size.taper};
}

/// The tilt about each axis for the segment at `index`, in degrees.
Vec3 tiltOf(const std::vector<Segment>& segments, int index, const PhantomSpec& spec) {
  const Level level = segments[index].level;
  Random random(spec.seed, 2000 + index);
  Vec3 tilt(forwardTiltOf(level, spec), 0, 0);
  for (double& angle : tilt) angle += spec.individuality * random.normal();
  double belowApex = 0;
  for (int other = 0; other < std::ssize(segments); ++other) {
    const Segment& segment = segments[other];
    if (rank(segment.level) <= rank(spec.apex)) belowApex = (index - other) / spec.curveLevels;
    if (other == index || !spec.collapsed.contains(segment.level)) continue;
    // A wedge kinks the column, and the levels around it make up for that by and by.
    const double kink =
        degrees((segment.body.posteriorHeight - segment.body.anteriorHeight) / segment.body.depth);
    tilt.x() += (index < other ? 0.5 : -0.5) * kink * std::exp((1 - std::abs(index - other)) / 4.0);
  }
  // The end vertebrae tilt most; the bodies at the apex turn towards the convex side.
  tilt.y() += spec.scoliosis / 2 * belowApex * std::exp((1 - (belowApex * belowApex)) / 2);
  tilt.z() += 0.4 * spec.scoliosis * std::exp(-belowApex * belowApex);
  return tilt;
}

/// Hangs `lower` under `upper`, far enough for the rims to stay apart however the disc is wedged.
void hangBelow(const Segment& upper, Segment& lower) {
  const Vec3 up = upper.frame.axes.col(2);
  const Vec3 lowerUp = lower.frame.axes.col(2);
  const auto endplateNormal = [](const Segment& segment, double end) -> Vec3 {
    const Drum& body = segment.body;
    return segment.frame.axes *
           Vec3(0, end * (body.anteriorHeight - body.posteriorHeight) / (2 * body.depth), 1);
  };
  const double opening = radians(degreesBetween(endplateNormal(upper, -1), endplateNormal(lower, 1)));
  const double disc = std::max(upper.size.disc, (opening * upper.body.depth * 0.55) + 1.5);
  lower.frame.origin = upper.frame.origin - up * (upper.body.meanHeight() + disc) / 2 -
                       lowerUp * (lower.body.meanHeight() + disc) / 2;
}

}  // namespace

Vec3 Segment::canalCentre() const {
  if (level == Level::C1) return {0, 0.3 * size.canalDepth, 0};
  const double rise = regionOf(level) == Region::Cervical ? 0.05 : 0.17;
  return {0, (body.depth * (1 - (0.3 * body.waist)) + size.canalDepth) / 2, rise * body.posteriorHeight};
}

Vec3 Segment::isthmus(double side) const {
  const double lean = std::sin(radians(size.pedicleAngle));
  return canalCentre() +
         Vec3(side * (size.canalWidth + size.pedicleWidth) / 2, -size.canalDepth * (0.3 + (0.25 * lean)), 0);
}

Vec3 Segment::pedicleAxis(double side) const {
  return {side * std::sin(radians(size.pedicleAngle)), std::cos(radians(size.pedicleAngle)), 0};
}

const Segment& Column::at(Level level) const { return *std::ranges::find(segments, level, &Segment::level); }

bool isInStretch(Level level, const PhantomSpec& spec) {
  return rank(level) >= rank(spec.first) && rank(level) <= rank(spec.last);
}

Column layOutColumn(const PhantomSpec& spec) {
  Column column;
  std::vector<Segment>& segments = column.segments;
  for (const Level level : levelsOf(spec)) {
    const Dimensions size = dimensionsOf(level, spec);
    segments.push_back({.level = level, .size = size, .body = bodyOf(level, size, spec)});
  }
  for (int n = 1; n < std::ssize(segments); ++n) {
    const Vec3 tilt = tiltOf(segments, n, spec);
    segments[n].frame.axes = spec.orientation * rotationAbout(Vec3::UnitY(), tilt.y()) *
                             rotationAbout(Vec3::UnitZ(), tilt.z()) * rotationAbout(Vec3::UnitX(), tilt.x());
    if (n > 1) hangBelow(segments[n - 1], segments[n]);
  }

  // C1 turns about the dens.
  const Segment& axis = segments[1];
  Frame& atlas = segments[0].frame;
  atlas.axes = axis.frame.axes *
               rotationAbout(Vec3::UnitZ(), 4 * spec.individuality * Random(spec.seed, 2000).normal());
  atlas.origin = axis.frame.toWorld(Vec3(0, 0, (axis.size.height / 2) + (8.5 * spec.scale))) +
                 atlas.axes.col(1) * 10 * spec.scale;

  column.sacrum = segments.back();
  column.sacrum.body = bodyOf(Level::L6, column.sacrum.size, PhantomSpec{});
  column.sacrum.size.facetSpan *= 1.15;
  column.sacrum.frame.axes *= rotationAbout(Vec3::UnitX(), 12 + (0.25 * spec.lordosis));
  hangBelow(segments.back(), column.sacrum);

  Eigen::AlignedBox3d stretch;
  for (const Segment& segment : segments) {
    if (isInStretch(segment.level, spec)) stretch.extend(segment.frame.origin);
  }
  if (stretch.isEmpty()) throw std::invalid_argument("The phantom's stretch of levels holds no vertebra.");
  for (Segment& segment : segments) segment.frame.origin -= stretch.center();
  column.sacrum.frame.origin -= stretch.center();
  column.trunk.axes = spec.orientation;
  return column;
}

}  // namespace endplate
