#include "inference/corpus/scene.h"

#include "core/volume/sampling.h"

namespace endplate {
namespace {

constexpr CasePicker::Shares kShares{0.16, 0.40, 0.20, 0.15, 0.09};

/// Any way that a patient can lie in a C-arm, and now and then any way at all.
Mat3 drawTurn(Draws& draws) {
  const Mat3 roll = rotationAbout(Vec3::UnitZ(), draws.uniform(0, 360));
  const Mat3 feetFirst = rotationAbout(Vec3::UnitY(), draws.chance(0.5) ? 180 : 0);
  return roll * feetFirst * draws.turnUpTo(draws.chance(0.8) ? 50 : 180);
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

SceneSampler::SceneSampler(const std::vector<TrainingCase>& cases, const Sight& sight)
    : cases_(cases),
      picker_(cases, kShares, false),
      grid_(Grid::centredOn(Vec3::Zero(), Index3::Constant(sight.window), Vec3::Constant(sight.spacing),
                            Mat3::Identity())) {}

View SceneSampler::drawView(Draws& draws, double turned) const {
  View view{.caseIndex = picker_.pick(draws), .extent = -2 * grid_.origin};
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
  if (draws.chance(0.5)) view.toCaseLinear *= around.axes;
  view.toCaseLinear *= draws.chance(turned) ? drawTurn(draws) : draws.turnUpTo(30);
  if (draws.chance(0.6)) view.addWaves(draws, draws.uniform(0, 5), 220);
  view.extended = draws.chance(0.35);
  drawField(view, draws);
  return view;
}

Scene SceneSampler::draw(Draws& draws, double turned) const {
  const View view = drawView(draws, turned);
  const TrainingCase& from = cases_[view.caseIndex];
  Scene scene{.view = view, .grid = grid_, .rendered = from.isRendered()};
  const auto addBody = [&](const Pose& original, int look, const Mask* mask) {
    const Pose pose = view.fromCase(original);
    if (pose.centroid.cwiseAbs().maxCoeff() > (view.extent.x() / 2) + 40) return;
    // NaN beyond the case, and for a scan also 0 where it has no data.
    const float there = sampleAt(from.voxels, from.voxels.grid().toIndex(original.centroid));
    const bool visible = (scene.rendered ? hasData(there) : there > 0) &&
                         view.depthInField(pose.centroid) > 0 && grid_.contains(pose.centroid);
    scene.bodies.push_back({.pose = pose, .look = look, .visible = visible, .mask = mask});
  };
  for (const Vertebra& vertebra : from.vertebrae)
    addBody(vertebra.pose, lookOf(vertebra.level), vertebra.mask.get());
  for (const Pose& sacrum : from.sacrum) addBody(sacrum, kSacralLook, nullptr);
  for (const Vec3& point : from.unknown) scene.unknown.push_back(view.fromCase(point));
  return scene;
}

}  // namespace endplate
