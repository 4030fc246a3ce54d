#include "core/simulation/cone_beam/screw_trial.h"

namespace endplate {

ConeBeamSpec screwTrialSpec(const Spine& spine, int voxels, std::uint64_t seed) {
  Random random(seed, 3);
  const int count = static_cast<int>(spine.vertebrae.size());
  const Pose& pose = spine.vertebrae[count > 2 ? 1 + random.below(count - 2) : 0].pose;
  const auto direction = [&] {
    Vec3 vector;
    for (double& value : vector) value = random.normal();
    return vector;
  };
  Frame cube{.origin = pose.canalCentre + direction() * 4};
  const double tilt = random.uniform(0, 20);
  cube.axes = pose.axes * rotationAbout(direction(), tilt);
  ConeBeamSpec spec = randomConeBeamSpec(cube, voxels, seed);
  spec.implants.levels = 4;
  spec.implants.misplaced = 0.4;
  return spec;
}

double ScrewOutcome::breachError() const {
  return found->breach ? std::abs(found->breach->depth - truth.breach->depth)
                       : std::numeric_limits<double>::infinity();
}

void ScrewTrial::add(const std::vector<Screw>& placed, std::vector<Screw> found) {
  for (const Screw& truth : placed) {
    const auto match = std::ranges::find_if(found, [&](const Screw& screw) {
      const Vec3 offset = (screw.tip + screw.head) / 2 - (truth.tip + truth.head) / 2;
      return offset.cross(truth.axis()).norm() < truth.diameter / 2 && offset.norm() < truth.length() / 2;
    });
    ScrewOutcome outcome{.truth = truth};
    if (match != found.end()) {
      outcome.found = *match;
      found.erase(match);
    }
    if (isInField(truth.tip) && isInField(truth.head)) outcomes.push_back(outcome);
  }
  falseScrews += static_cast<int>(found.size());
}

}  // namespace endplate
