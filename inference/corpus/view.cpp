#include "inference/corpus/view.h"

#include "inference/model/model_error.h"

namespace endplate {
namespace {

double interest(const Vertebra& vertebra) {
  if (vertebra.level <= Level::C2) return 3;
  return vertebra.region() == Region::Cervical || rank(vertebra.level) >= rank(Level::L5) ? 2 : 1;
}

}  // namespace

void View::addWaves(Draws& draws, double amplitude, double wavelength) {
  for (int n = 0; n < 4; ++n) {
    const Vec3 direction = draws.direction();
    waves.push_back(
        {.frequency = direction * 2 * std::numbers::pi / (wavelength * draws.logUniform(0.6, 1.8)),
         .amplitude = draws.normalVector(amplitude / 2),
         .phase = draws.uniform(0, 2 * std::numbers::pi)});
  }
}

Vec3 View::toCase(const Vec3& position) const {
  Vec3 bent = position;
  for (const Wave& wave : waves) bent += wave.amplitude * std::sin(wave.frequency.dot(position) + wave.phase);
  Vec3 point = centre + toCaseLinear * bent;
  if (collapse) {
    const Pose& pose = collapse->pose;
    const Vec3 local = (pose.axes.transpose() * (point - pose.centroid)).cwiseQuotient(pose.bodySize);
    const double towardsFront = std::clamp((0.8 - local.y()) / 1.2, 0.0, 1.0);
    const double squeeze = std::tanh(local.z() / 0.3) * std::exp(-local.z() * local.z() / 6);
    point += 0.5 * collapse->share * pose.bodySize.z() * towardsFront * squeeze * pose.superior();
  }
  return point;
}

Vec3 View::fromCase(const Vec3& point) const {
  const Mat3 inverse = toCaseLinear.inverse();
  Vec3 position = Vec3::Zero();
  for (int round = 0; round < 6; ++round) position += inverse * (point - toCase(position));
  return position;
}

Pose View::fromCase(const Pose& pose) const {
  Pose seen{.centroid = fromCase(pose.centroid), .canalCentre = fromCase(pose.canalCentre)};
  Mat3 edges;
  for (int axis = 0; axis < 3; ++axis) {
    const Vec3 half = pose.axes.col(axis) * pose.bodySize[axis] / 2;
    edges.col(axis) = fromCase(Vec3(pose.centroid + half)) - fromCase(Vec3(pose.centroid - half));
  }
  seen.bodySize = edges.colwise().norm();
  // Planes are carried by the edges that lie in them.
  const Vec3 up = edges.col(0).cross(edges.col(1));
  seen.axes = axesFrom(edges.col(1).cross(edges.col(2)), up.dot(edges.col(2)) > 0 ? up : Vec3(-up));
  return seen;
}

double View::depthInField(const Vec3& position) const {
  double depth = 100;
  for (const Cut& cut : cuts) depth = std::min(depth, cut.distance - cut.normal.dot(position));
  if (field) depth = std::min(depth, field->radius - field->axis.cross(position - field->centre).norm());
  return depth;
}

CasePicker::CasePicker(const std::vector<TrainingCase>& cases, const Shares& shares, bool byMaskWeight) {
  Shares totals{};
  for (const TrainingCase& item : cases) {
    double weight = 0;
    for (const Vertebra& vertebra : item.vertebrae) weight += interest(vertebra);
    weights_.push_back(std::sqrt(weight) * (byMaskWeight ? item.maskWeight : 1));
    totals[static_cast<std::size_t>(item.kind)] += weights_.back();
  }
  if (std::ranges::all_of(totals, [](double total) { return total == 0; })) {
    throw ModelError("The training data holds no whole vertebra");
  }
  for (std::size_t n = 0; n < cases.size(); ++n) {
    const auto kind = static_cast<std::size_t>(cases[n].kind);
    if (weights_[n] > 0) weights_[n] *= shares[kind] / totals[kind];
  }
}

const Vertebra& pickVertebra(const TrainingCase& from, Draws& draws) {
  std::vector<double> weights(from.vertebrae.size());
  std::ranges::transform(from.vertebrae, weights.begin(), interest);
  return from.vertebrae[draws.weighted(weights)];
}

Vec3 randomPointIn(const Grid& grid, Draws& draws) {
  return grid.toWorld(draws.uniformVector(0, 1).cwiseProduct(grid.size.cast<double>()));
}

}  // namespace endplate
