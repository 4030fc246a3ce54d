#include "core/simulation/phantom/vertebra_shape.h"

#include "core/simulation/random.h"

namespace endplate {
namespace {

constexpr std::array kSides{1.0, -1.0};

/// An upper facet joint in its segment's frame; `normal` points from that bone to the one above.
struct Joint {
  Vec3 centre;
  Vec3 normal;
  double radius = 0;
  double thickness = 0;  ///< Half that of either process.
};

Joint upperJoint(const Segment& segment, double side) {
  const Dimensions& size = segment.size;
  const double turn = radians(size.facetTurn);
  const double rise = radians(size.facetRise);
  const double back = size.canalDepth * (0.33 + (0.3 * std::max(std::sin(turn), 0.0)) - (0.6 * rise * rise));
  return {.centre = Vec3(side * size.facetSpan / 2, segment.canalCentre().y() + back,
                         (segment.body.posteriorHeight / 2) + (0.11 * size.height)),
          .normal =
              Vec3(-side * std::sin(turn) * std::cos(rise), std::cos(turn) * std::cos(rise), std::sin(rise)),
          .radius = (0.09 * size.width) + (0.2 * size.canalDepth),
          .thickness = (0.055 * size.width) + (0.05 * size.canalDepth)};
}

/// Where pedicle, lamina, transverse and upper articular process meet.
Vec3 archNode(const Segment& segment, double side) {
  return segment.isthmus(side) + segment.pedicleAxis(side) * 0.58 * segment.size.canalDepth;
}

/// A flat process from `root` to one side of a joint: `facing` is 1 for the bone above it.
void addArticularProcess(Solid& bone, const Vec3& root, const Joint& joint, double facing) {
  const Vec3 pad = joint.centre + joint.normal * facing * 1.15 * joint.thickness;
  bone.add(limb({root, 0.75 * joint.radius, 1.1 * joint.thickness},
                {pad, 0.85 * joint.radius, joint.thickness}, joint.normal),
           2);
  bone.add(ellipsoid({.origin = pad, .axes = axesFrom(joint.normal, Vec3::UnitZ())},
                     Vec3(1.1 * joint.thickness, joint.radius, 1.1 * joint.radius)),
           1);
}

void addPedicle(Solid& bone, const Segment& segment, double side) {
  const Dimensions& size = segment.size;
  const Vec3 reach = archNode(segment, side) - segment.isthmus(side);
  const double tall = std::min(size.pedicleHeight, 0.62 * segment.body.posteriorHeight) / 2;
  bone.add(limb({segment.isthmus(side) - reach, size.pedicleWidth / 2, tall},
                {segment.isthmus(side) + reach, size.pedicleWidth / 2, tall}, Vec3::UnitZ(), 0.12),
           2);
}

void addNeckProcesses(Solid& bone, const Segment& segment, double side, double scale) {
  const Dimensions& size = segment.size;
  const Vec3 node = archNode(segment, side);
  const Vec3 pillar = Vec3(0, -1.2, 2.5) * scale;
  bone.add(capsule(node - pillar + Vec3(0, scale, 0), node + pillar / 2, 5 * scale), 1.5);

  // Two struts close the foramen of the vertebral artery.
  const Vec3 tip(side * ((size.transverseSpan / 2) - (2.5 * scale)), 0.12 * size.depth, -scale);
  const Vec3 front(side * 0.75 * size.width, -0.22 * size.depth, scale);
  bone.add(limb({Vec3(side * 0.4 * size.width, front.y(), scale), 1.8 * scale, 3 * scale},
                {front, 1.5 * scale, 2.6 * scale}),
           1);
  bone.add(limb({front, 1.5 * scale, 2.6 * scale}, {tip, 2.2 * scale, 2.8 * scale}), 1);
  bone.add(limb({node, 2 * scale, 3 * scale}, {tip, 2 * scale, 2.8 * scale}), 1);

  if (segment.level == Level::C2) {
    // The shoulders that carry C1.
    bone.add(ellipsoid({.origin = Vec3(side * 14 * scale, 2.5 * scale, (size.height / 2) - (3.2 * scale)),
                        .axes = rotationAbout(Vec3::UnitY(), side * 20)},
                       Vec3(9.5, 9, 4.2) * scale),
             2.5);
    return;
  }
  const Vec3 uncus(side * 0.43 * size.width, 0, size.height / 2);
  bone.add(limb({uncus - Vec3(0, 0.1 * size.depth, 0), 1.6 * scale, 2.8 * scale},
                {uncus + Vec3(0, 0.28 * size.depth, 0), 1.6 * scale, 3.2 * scale}),
           1.5);
}

void addTransverseProcess(Solid& bone, const Segment& segment, double side, double scale) {
  const Dimensions& size = segment.size;
  const Vec3 root = archNode(segment, side) + Vec3(0, scale, 0);
  const bool lumbar = regionOf(segment.level) == Region::Lumbar;
  const double thickness = lumbar ? 0.27 * size.pedicleWidth : 4.4 * scale;
  const double length = std::max((size.transverseSpan / 2) - std::abs(root.x()) - thickness, 3.0);
  const Vec3 tip = root + length * Vec3(side, std::tan(radians(size.transverseSweep)), 0.12);
  bone.add(
      limb({root, 1.05 * thickness, 5.6 * scale}, {tip, 0.85 * thickness, 4.8 * scale}, Vec3::UnitZ(), 0.1),
      2);
}

void addSpinousProcess(Solid& bone, const Segment& segment, const Vec3& root, double scale) {
  const Dimensions& size = segment.size;
  const Vec3 along(0, std::cos(radians(size.spinousSlope)), -std::sin(radians(size.spinousSlope)));
  const Vec3 tip = root + along * (size.spinousLength - (5 * scale));
  const double tall = size.spinousHeight / 2;
  const bool blade = rank(segment.level) >= rank(Level::T11);
  bone.add(limb({root, 2.8 * scale, blade ? 0.85 * tall : 1.3 * tall}, {tip, 2.3 * scale, 0.8 * tall},
                Vec3::UnitZ(), 0.12),
           2.5);
  if (rank(segment.level) > rank(Level::C5)) {
    bone.add(ellipsoid({.origin = tip + along * scale}, Vec3(4 * scale, 5 * scale, 0.9 * tall)), 2);
    return;
  }
  for (const double side : kSides) {
    bone.add(capsule(tip - along * 3 * scale, tip + Vec3(side * 3.5, 2, -1.5) * scale, 2.3 * scale), 1);
  }
}

void addOsteophytes(Solid& bone, const Segment& segment, const PhantomSpec& spec) {
  Random random(spec.seed, 3000 + labelOf(segment.level));
  const Drum& body = segment.body;
  for (int n = 0; n < 6; ++n) {
    if (!random.chance(0.7 * spec.osteophytes)) continue;
    const double end = n % 2 == 0 ? 1 : -1;
    const double angle = radians(random.uniform(-95, 95));
    const Vec3 out(std::sin(angle), -std::cos(angle), 0);
    const double height = std::lerp(body.meanHeight(), body.anteriorHeight, std::cos(angle));
    const Vec3 root(0.43 * body.width * out.x(), 0.44 * body.depth * out.y(), end * 0.36 * height);
    const double length = body.depth * (0.1 + (spec.osteophytes * random.uniform(0.05, 0.2)));
    bone.add(limb({root, 0.22 * body.depth, 0.12 * height},
                  {root + (out + Vec3(0, 0, 0.6 * end)) * length, 0.11 * body.depth, 0.06 * body.depth}),
             2);
  }
}

Solid atlasShape(const Segment& segment, double scale) {
  Solid bone(segment.frame);
  for (const double side : kSides) {
    const auto at = [&](double x, double y, double z) -> Vec3 { return Vec3(side * x, y, z) * scale; };
    const auto chain = [&](const std::vector<LimbEnd>& ends) {
      for (std::size_t n = 1; n < ends.size(); ++n) {
        bone.add(limb({ends[n - 1].centre, ends[n - 1].narrow * scale, ends[n - 1].tall * scale},
                      {ends[n].centre, ends[n].narrow * scale, ends[n].tall * scale}),
                 1);
      }
    };
    bone.add(roundedBox({.origin = at(16.5, -7, -0.5), .axes = rotationAbout(Vec3::UnitZ(), -side * 20)},
                        Vec3(13, 19, 15) * scale, 4.5 * scale));
    chain({{at(0, -19.5, 0), 3, 5.2}, {at(7, -18, 0), 2.3, 4.8}, {at(13, -13, 0), 3, 5}});
    chain({{at(19, 1, 0), 3.5, 2.5},
           {at(17, 10, 0), 3.2, 2.3},
           {at(10, 17, 0), 2.8, 3.8},
           {at(0, 19.5, 0), 3.3, 4.6}});
    chain({{at(22, -10.5, 0), 2, 3},
           {at(31, -8.5, -0.5), 1.7, 2.5},
           {at(35.5, -4, -1), 3.3, 3.3},
           {at(29, 0.5, 0), 1.7, 2.5},
           {at(21, 0, 0), 2, 3}});
  }
  return bone;
}

}  // namespace

Solid vertebraShape(const Segment& segment, const Segment& below, const PhantomSpec& spec) {
  if (segment.level == Level::C1) return atlasShape(segment, spec.scale);
  const Dimensions& size = segment.size;
  const bool neck = regionOf(segment.level) == Region::Cervical;
  const bool opened = spec.laminectomy.contains(segment.level);
  const Vec3 canal = segment.canalCentre();
  const double laminaThickness = (1.2 * spec.scale) + (0.055 * size.width);
  const double laminaHeight = 0.4 * size.height;
  const Vec3 archTop(0, canal.y() + (size.canalDepth / 2) + (0.8 * laminaThickness), -0.15 * size.height);

  Solid bone(segment.frame);
  bone.add(drum({}, segment.body));
  if (segment.level == Level::C2) {
    const Vec3 base(0, 0, 0.4 * size.height);
    bone.add(
        limb({base, 4.6 * spec.scale, 4.9 * spec.scale},
             {base + Vec3(0, 0, 12.5 * spec.scale), 4.6 * spec.scale, 4.9 * spec.scale}, Vec3::UnitY(), 0.1),
        3);
  } else {
    addOsteophytes(bone, segment, spec);
  }
  for (const double side : kSides) {
    const Vec3 node = archNode(segment, side);
    addPedicle(bone, segment, side);
    if (neck) {
      addNeckProcesses(bone, segment, side, spec.scale);
    } else {
      addTransverseProcess(bone, segment, side, spec.scale);
    }
    if (segment.level != Level::C2) addArticularProcess(bone, node, upperJoint(segment, side), -1);

    const Vec3 pars(node.x() * (neck ? 0.92 : 0.78), std::lerp(node.y(), archTop.y(), neck ? 0.3 : 0.65),
                    -0.12 * size.height);
    bone.add(
        limb({node, 1.1 * laminaThickness, 0.6 * laminaHeight}, {pars, laminaThickness, 0.8 * laminaHeight}),
        2);
    if (!opened)
      bone.add(limb({pars, laminaThickness, 0.85 * laminaHeight}, {archTop, laminaThickness, laminaHeight}),
               2);

    Joint lower = upperJoint(below, side);
    lower.centre = segment.frame.toLocal(below.frame.toWorld(lower.centre));
    lower.normal = segment.frame.axes.transpose() * below.frame.axes * lower.normal;
    addArticularProcess(bone, pars, lower, 1);
  }
  if (!opened) addSpinousProcess(bone, segment, archTop, spec.scale);
  const Vec3 half(0, 0, size.height);
  bone.cut(limb({canal - half, 0.47 * size.canalWidth, size.canalDepth / 2},
                {canal + half, 0.47 * size.canalWidth, size.canalDepth / 2}, Vec3::UnitY()));
  return bone;
}

Solid sacrumShape(const Segment& first, const PhantomSpec& spec) {
  const double scale = spec.scale;
  Solid bone(first.frame);
  std::vector<Primitive> holes;
  Frame frame;
  Drum body = first.body;
  double span = 46 * scale;
  for (int n = 0; n < 5; ++n) {
    const double height = body.meanHeight();
    const double canalDepth = (14 - (2.2 * n)) * scale;
    const Vec3 canal(0, (body.depth + canalDepth) / 2, 0);
    const auto at = [&](const Vec3& local) { return frame.toWorld(local); };
    const Vec3 up = frame.axes.col(2);
    bone.add(drum(frame, body), 2);
    for (const double side : kSides) {
      const double wing = 0.48 * body.depth;
      bone.add(limb({at(Vec3(side * 0.3 * body.width, 0.3 * body.depth, -2 * scale)), wing, 0.5 * height},
                    {at(Vec3(side * (span - (0.5 * wing)), 0.2 * body.depth, -3 * scale)), 1.1 * wing,
                     0.68 * height},
                    up),
               3);
      if (n < 4) {
        bone.add(limb({at(Vec3(side * 0.55 * span, 0.9 * canal.y(), 0)), 4.5 * scale, 0.62 * height},
                      {at(canal + Vec3(0, (canalDepth / 2) + (2.5 * scale), -3 * scale)), 3 * scale,
                       0.62 * height},
                      up),
                 3);
        const Vec3 foramen(side * ((0.3 * body.width) + (5 * scale)), 0, -0.55 * height);
        holes.push_back(capsule(at(foramen + Vec3(side * 5, -25, 0) * scale),
                                at(foramen + Vec3(0, 35 * scale, 0)), (5.5 - (0.6 * n)) * scale));
      }
      if (n == 0) addArticularProcess(bone, archNode(first, side), upperJoint(first, side), -1);
    }
    if (n < 3)
      bone.add(ellipsoid({.origin = at(canal + Vec3(0, (canalDepth / 2) + (7 * scale), -4 * scale)),
                          .axes = frame.axes},
                         Vec3(3, 7, 9) * scale),
               3);
    holes.push_back(limb({at(canal + Vec3(0, 0, 0.6 * height)), canalDepth, canalDepth / 2},
                         {at(canal - Vec3(0, 0, 0.6 * height)), 0.85 * canalDepth, 0.42 * canalDepth},
                         frame.axes.col(1)));

    // Each segment is smaller than the last, keeps its back wall in line and curls forward.
    const Vec3 backEdge = at(Vec3(0, body.depth / 2, -height / 2));
    body = {.width = 0.8 * body.width,
            .depth = 0.76 * body.depth,
            .anteriorHeight = 0.92 * height,
            .posteriorHeight = 0.92 * height};
    span *= n == 0 ? 0.95 : 0.83;
    frame.axes *= rotationAbout(Vec3::UnitX(), n == 0 ? 4 : -14);
    frame.origin = backEdge - frame.axes * Vec3(0, body.depth / 2, 0.42 * height);
  }
  for (Primitive& hole : holes) bone.cut(std::move(hole));
  return bone;
}

}  // namespace endplate
