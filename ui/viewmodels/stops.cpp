#include "ui/viewmodels/stops.h"

namespace endplate {

const Vertebra* nearestVertebra(const Spine& spine, const Vec3& point) {
  const auto nearest = std::ranges::min_element(
      spine.vertebrae, {}, [&](const Vertebra& other) { return (other.pose.centroid - point).norm(); });
  return nearest == spine.vertebrae.end() ? nullptr : &*nearest;
}

const Vertebra* vertebraBeside(const Review& review, const Screw& screw) {
  const Vertebra* own = review.find(screw.vertebraId);
  return own != nullptr ? own : nearestVertebra(review.spine, screw.tip);
}

Pose poseOf(const Review& review, const Screw& screw) {
  const Vertebra* vertebra = vertebraBeside(review, screw);
  const Vec3 posterior = -screw.axis();
  const Vec3 superior = vertebra == nullptr ? Vec3::UnitZ() : vertebra->pose.superior();
  const Vec3 across = posterior.cross(superior);
  const Vec3 left = across.norm() > 1e-3 ? across : posterior.unitOrthogonal();
  return {
      .centroid = (screw.head + screw.tip) / 2,
      .canalCentre = screw.breach ? screw.breach->position : Vec3(screw.head + (screw.tip - screw.head) / 3),
      .axes = axesFrom(left, left.cross(posterior)),
      .bodySize = Vec3(screw.diameter, screw.length(), screw.diameter)};
}

std::vector<Stop> stopsOf(const Review& review) {
  std::vector<Stop> stops;
  const auto addScrewsBeside = [&](const Vertebra* vertebra) {
    for (const Side side : {Side::Left, Side::Right}) {
      for (const ReviewedScrew& entry : review.screws) {
        if (entry.screw.side == side && vertebraBeside(review, entry.screw) == vertebra)
          stops.push_back(Stop::screw(entry.id));
      }
    }
  };
  for (const Vertebra& vertebra : review.spine.vertebrae) {
    stops.push_back(Stop::vertebra(vertebra.id));
    addScrewsBeside(&vertebra);
  }
  addScrewsBeside(nullptr);
  return stops;
}

}  // namespace endplate
