#include "inference/corpus/detector_sample.h"

#include "core/spine/reference.h"
#include "core/volume/sampling.h"

namespace endplate {
namespace {

constexpr CasePicker::Shares kShares{0.16, 0.40, 0.20, 0.15, 0.09};

/// Mostly near upright, as the second look at a spine is; else any way a patient can lie, or any at all.
Mat3 drawOrientation(Draws& draws, double seen) {
  if (!draws.chance(0.55 * std::clamp((seen - 3000) / 30000, 0.0, 1.0))) return draws.turnUpTo(30);
  const Mat3 roll = rotationAbout(Vec3::UnitZ(), draws.uniform(0, 360));
  const Mat3 feetFirst = rotationAbout(Vec3::UnitY(), draws.chance(0.5) ? 180 : 0);
  return roll * feetFirst * draws.turnUpTo(draws.chance(0.5) ? 50 : 180);
}

void drawField(View& view, Draws& draws) {
  if (draws.chance(0.25)) {
    view.field = {
        .centre = draws.normalVector(12), .axis = draws.turnUpTo(20).col(2), .radius = draws.uniform(55, 95)};
  }
  for (int side = 0; side < 6; ++side) {
    if (!draws.chance(0.15)) continue;
    const Vec3 normal = draws.turnUpTo(draws.chance(0.3) ? 40 : 0).col(side / 2) * (side % 2 == 0 ? 1 : -1);
    view.cuts.push_back({.normal = normal, .distance = draws.uniform(20, 70)});
  }
}

}  // namespace

DetectorSampler::DetectorSampler(const std::vector<TrainingCase>& cases, const DetectorShape& shape)
    : cases_(cases),
      picker_(cases, kShares, false),
      spacing_(shape.spacing),
      window_(shape.window),
      cells_(detectorCells(Index3::Constant(shape.window), shape.spacing)) {}

DetectorSample DetectorSampler::draw(Draws& draws, double seen) const {
  DetectorSample sample{.view = drawView(draws, seen)};
  markTargets(sample);
  return sample;
}

View DetectorSampler::drawView(Draws& draws, double seen) const {
  View view{.caseIndex = picker_.pick(draws), .extent = Vec3::Constant((window_ - 1) * spacing_)};
  const TrainingCase& from = cases_[view.caseIndex];
  const Pose& around = pickVertebra(from, draws).pose;
  view.centre = draws.chance(0.15)
                    ? randomPointIn(from.voxels.grid(), draws)
                    : Vec3(around.canalCentre + draws.normalVector(draws.chance(0.25) ? 35 : 15));
  const double size = draws.chance(0.08) ? draws.uniform(0.6, 0.85) : draws.logUniform(0.85, 1.22);
  Vec3 stretch = draws.uniformVector(0.92, 1.08) / size;
  if (draws.chance(0.5)) stretch.x() *= -1;
  // Stretching along the vertebra's own axes keeps its planes at right angles.
  view.toCaseLinear = around.axes * stretch.asDiagonal() * around.axes.transpose();
  view.toCaseLinear *= (draws.chance(0.5) ? around.axes : Mat3::Identity()) * drawOrientation(draws, seen);
  if (draws.chance(0.6)) view.addWaves(draws, draws.uniform(0, 5), 220);
  view.extended = draws.chance(0.35);
  drawField(view, draws);
  return view;
}

void DetectorSampler::markTargets(DetectorSample& sample) const {
  const View& view = sample.view;
  const TrainingCase& from = cases_[view.caseIndex];
  struct Body {
    Pose pose;
    Mat3 toUnit;  ///< Into a space where the cells that vote for it lie within 1.
    int look;
    bool visible;
  };
  std::vector<Body> bodies;
  const auto nearSample = [&](const Vec3& position) {
    return position.cwiseAbs().maxCoeff() < (view.extent.x() / 2) + 30;
  };
  const auto addBody = [&](const Pose& original, int look) {
    const Pose pose = view.fromCase(original);
    if (!nearSample(pose.centroid)) return;
    const Vec3 radii = votingRadii(pose, DetectorShape::kStrides.front() * spacing_);
    const bool scanned = from.isRendered()
                             ? from.voxels.grid().contains(original.centroid)
                             : sampleAt(from.voxels, from.voxels.grid().toIndex(original.centroid)) > 0;
    bodies.push_back({.pose = pose,
                      .toUnit = radii.cwiseInverse().asDiagonal() * pose.axes.transpose(),
                      .look = look,
                      .visible = scanned && view.depthInField(pose.centroid) > 0 &&
                                 pose.centroid.cwiseAbs().maxCoeff() < view.extent.x() / 2});
  };
  for (const Vertebra& vertebra : from.vertebrae) addBody(vertebra.pose, lookOf(vertebra.level));
  for (const Pose& sacrum : from.sacrum) addBody(sacrum, kSacralLook);
  std::vector<Vec3> unknown;
  for (const Vec3& point : from.unknown) unknown.push_back(view.fromCase(point));

  sample.objects.assign(cells_.size(), 0);
  for (int n = 0; n < std::ssize(cells_); ++n) {
    const Cell& cell = cells_[n];
    const Body* nearest = nullptr;
    double distance = 1.35;
    for (const Body& body : bodies) {
      const double to = (body.toUnit * (cell.centre - body.pose.centroid)).norm();
      if (to < distance) std::tie(nearest, distance) = std::pair(&body, to);
    }
    if (nearest != nullptr && nearest->visible && distance <= 1) {
      sample.objects[n] = 1;
      sample.hits.push_back({.cell = n,
                             .target = cell.encode(nearest->pose),
                             .look = nearest->look,
                             .poseWeight = nearest->look == kSacralLook ? 0.3F : 1.0F,
                             .lookWeight = from.isRendered() ? 0.5F : 1.0F});
    } else if (nearest != nullptr || isNearAny(unknown, cell.centre)) {
      sample.objects[n] = DetectorSample::kIgnored;
    }
  }
}

}  // namespace endplate
