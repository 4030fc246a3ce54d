#include "core/simulation/phantom/surroundings.h"

#include "core/simulation/random.h"

namespace endplate {
namespace {

using enum Level;

/// An organ's cross-section beside one vertebra, in millimetres from the centre of its body.
struct Station {
  Level level;
  double left;
  double back;
  double radiusX;
  double radiusY;
};

/// Follows the column through every segment from the first station to the last.
Solid alongColumn(const Column& column, const std::vector<Station>& stations, double side, double scale) {
  std::vector<TubeSection> sections;
  std::size_t n = 0;
  for (const Segment& segment : column.segments) {
    const int position = rank(segment.level);
    if (position < rank(stations.front().level) || position > rank(stations.back().level)) continue;
    if (position > rank(stations[n + 1].level)) ++n;
    const Station& from = stations[n];
    const Station& to = stations[n + 1];
    const double share =
        static_cast<double>(position - rank(from.level)) / (rank(to.level) - rank(from.level));
    const auto mix = [&](double Station::* value) {
      return scale * std::lerp(from.*value, to.*value, share);
    };
    sections.push_back({column.trunk.toLocal(segment.frame.origin) +
                            Vec3(side * mix(&Station::left), mix(&Station::back), 0),
                        mix(&Station::radiusX), mix(&Station::radiusY)});
  }
  // What reaches either end of the column runs on into the head or the pelvis.
  if (stations.front().level == C1) {
    sections.insert(sections.begin(), sections.front());
    sections.front().centre.z() += 140 * scale;
  }
  if (stations.back().level == L6) {
    sections.push_back(sections.back());
    sections.back().centre += Vec3(0, 35, -170) * scale;
  }
  Solid solid(column.trunk);
  solid.add(tube(sections));
  return solid;
}

Solid canalContents(const Column& column, double share) {
  Solid solid;
  for (std::size_t n = 1; n < column.segments.size(); ++n) {
    const auto endAt = [share](const Segment& segment) {
      return LimbEnd{segment.frame.toWorld(segment.canalCentre()), share * segment.size.canalWidth / 2,
                     share * segment.size.canalDepth / 2};
    };
    solid.add(
        limb(endAt(column.segments[n - 1]), endAt(column.segments[n]), column.segments[n].frame.axes.col(1)));
  }
  return solid;
}

}  // namespace

std::vector<PhantomPart> softTissues(const Column& column, const PhantomSpec& spec) {
  Random random(spec.seed, 4000);
  const double fat = 12 + (spec.individuality * random.uniform(-6, 25));
  const double contrast = spec.individuality * random.uniform(0, 1) * random.uniform(0, 300);
  std::vector<PhantomPart> parts;
  const auto add = [&](int label, double hu, const std::vector<Station>& stations, double side = 1) {
    parts.push_back({.solid = alongColumn(column, stations, side, spec.scale), .label = label, .hu = hu});
  };
  const int muscle = labelOf(Tissue::Muscle);
  const int organ = labelOf(Tissue::Organ);
  const int lung = labelOf(Tissue::Lung);
  const int vessel = labelOf(Tissue::Vessel);

  add(0, -95,
      {{C1, 0, -15, 72, 92},
       {C4, 0, 2, 56, 62},
       {C6, 0, 5, 66, 64},
       {T2, 0, -12, 165 + fat, 82 + fat},
       {T7, 0, -40, 155 + fat, 108 + fat},
       {L2, 0, -25, 140 + fat, 100 + fat},
       {L6, 0, -18, 155 + fat, 100 + fat}});
  add(muscle, 45,
      {{C1, 0, -12, 62, 78},
       {C4, 0, 8, 46, 44},
       {C7, 0, 14, 62, 44},
       {T2, 0, 0, 140, 62},
       {T4, 0, -10, 60, 30}});
  add(muscle, 40,
      {{T1, 0, 30, 30, 26},
       {T7, 0, 40, 30, 22},
       {T12, 0, 44, 30, 24},
       {L3, 0, 50, 32, 26},
       {L6, 0, 52, 28, 22}});
  add(organ, 42 + (contrast / 2), {{T5, 5, -65, 18, 18}, {T8, 18, -75, 55, 45}, {T10, 15, -70, 35, 30}});
  add(organ, 58,
      {{T9, -70, -40, 20, 25}, {T11, -68, -42, 60, 72}, {L1, -88, -48, 40, 52}, {L3, -105, -45, 8, 12}});
  for (const double side : {1.0, -1.0}) {
    add(muscle, 48,
        {{T1, 24, 38, 22, 16},
         {T7, 24, 50, 22, 13},
         {T12, 30, 50, 27, 18},
         {L3, 33, 54, 30, 23},
         {L6, 27, 58, 23, 20}},
        side);
    add(muscle, 52, {{T12, 23, 6, 3, 5}, {L2, 31, 4, 10, 14}, {L4, 43, -3, 18, 20}, {L6, 52, -18, 18, 19}},
        side);
    add(organ, 35 + (contrast / 2),
        {{T12, 58, 10, 6, 6}, {L1, 64, 6, 23, 25}, {L2, 70, 0, 23, 25}, {L3, 74, -6, 6, 6}}, side);
    add(lung, -830,
        {{T1, 36, -8, 8, 8},
         {T2, 46, -12, 27, 32},
         {T4, 64, -24, 46, 60},
         {T7, 74, -30, 55, 76},
         {T9, 76, -16, 53, 62},
         {T11, 66, 20, 34, 20},
         {T12, 62, 32, 8, 4}},
        side);
  }
  add(lung, -990, {{C2, 0, -24, 11, 6}, {C5, 0, -26, 7, 8}, {T1, 0, -28, 9, 9}, {T5, -3, -40, 10, 8}});
  add(vessel, 45 + contrast,
      {{T4, 22, -24, 13, 14}, {T7, 24, -17, 12, 12}, {T12, 9, -29, 11, 11}, {L4, 5, -28, 8, 8}});
  add(vessel, 42 + (contrast / 3), {{T11, -24, -42, 12, 10}, {L5, -16, -28, 11, 8}});
  parts.push_back({.solid = canalContents(column, 0.8), .hu = 12});
  parts.push_back({.solid = canalContents(column, 0.5), .label = labelOf(Tissue::Cord), .hu = 35});
  return parts;
}

Solid ribShape(const Segment& segment, double side, const PhantomSpec& spec) {
  const Dimensions& size = segment.size;
  const double scale = spec.scale;
  const int number = rank(segment.level) - rank(T1) + 1;
  const bool floating = number > 10;
  const double thickness = (floating ? 2.8 : 3.5) * scale;

  // Head and neck lie along the pedicle and in front of the transverse process.
  const Vec3 head(side * ((size.width / 2) + (4 * scale)), 0.27 * size.depth,
                  (floating ? 0.2 : 0.42) * size.height);
  const double sweep = std::tan(radians(size.transverseSweep));
  const Vec3 tubercle(
      side * ((size.transverseSpan / 2) + ((floating ? 10 : 3) * scale)),
      segment.canalCentre().y() + (sweep * 0.22 * size.transverseSpan) - ((floating ? 10 : 6) * scale),
      0.2 * size.height);
  Solid bone(segment.frame);
  LimbEnd last{tubercle, thickness, 5 * scale};
  bone.add(limb({head, 1.2 * thickness, 5 * scale}, last, Vec3::UnitZ(), 0.1));

  // The shaft is an arc that first swings back a little, then round the chest and down.
  const double radius = std::min(17 + (8.0 * number), 66.0) * scale;
  const double start = radians(number < 3 ? 15 : -25);
  double arc = 175;
  if (floating)
    arc = (number == 11 ? 115 : 75) * (1 - (spec.individuality * Random(spec.seed, 4001).uniform(0, 0.6)));
  constexpr int kPieces = 12;
  for (int piece = 1; piece <= kPieces; ++piece) {
    const double turned = radians(arc * piece / kPieces);
    const Vec3 offset(side * (std::sin(start + turned) - std::sin(start)) * 1.12,
                      (std::cos(start + turned) - std::cos(start)) * 1.3, -(floating ? 0.6 : 0.3) * turned);
    const LimbEnd next{tubercle + offset * radius, 0.9 * thickness, (floating ? 4.6 : 6) * scale};
    bone.add(limb(last, next));
    last = next;
  }
  return bone;
}

Solid skullShape(const Segment& atlas, double scale) {
  Solid bone(atlas.frame);
  const Frame vault{.origin = Vec3(0, -2, 78) * scale};
  bone.add(ellipsoid(vault, Vec3(70, 90, 67) * scale));
  bone.cut(ellipsoid(vault, Vec3(64, 83, 61) * scale));
  bone.cut(capsule(Vec3(0, 3, 0) * scale, Vec3(0, 3, 30) * scale, 15 * scale));
  for (const double side : {1.0, -1.0}) {
    const auto at = [&](double x, double y, double z) -> Vec3 { return Vec3(side * x, y, z) * scale; };
    bone.add(ellipsoid({.origin = at(16.5, -7, 12)}, Vec3(6, 11, 6) * scale), 2);
    bone.add(capsule(at(50, -2, 30), at(52, -6, 12), 7 * scale), 2);
    bone.add(limb({at(48, -32, 18), 3 * scale, 9 * scale}, {at(44, -38, -35), 3.5 * scale, 14 * scale},
                  Vec3::UnitY()));
    bone.add(limb({at(44, -38, -32), 4 * scale, 11 * scale}, {at(6, -92, -48), 6 * scale, 13 * scale}), 2);
  }
  return bone;
}

Solid iliumShape(const Column& column, double side, double scale) {
  Solid bone({.origin = column.sacrum.frame.origin, .axes = column.trunk.axes});
  const auto at = [&](double x, double y, double z, double narrow, double tall) {
    return LimbEnd{Vec3(side * x, y, z) * scale, narrow * scale, tall * scale};
  };
  bone.add(limb(at(42, 56, -4, 8, 22), at(60, 12, -6, 9, 42)));
  bone.add(limb(at(60, 12, -6, 9, 42), at(96, -14, 4, 4, 44)), 3);
  bone.add(limb(at(96, -14, 4, 4, 44), at(116, -58, -8, 6, 28)), 3);
  return bone;
}

}  // namespace endplate
