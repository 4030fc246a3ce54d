#include "inference/pipeline/chain.h"

#include "core/spine/level_counting.h"
#include "inference/pipeline/head_end.h"

namespace endplate {
namespace {

/// A body adds its confidence less this to a chain's worth.
constexpr double kAdmission = 0.3;
constexpr double kGapCost = 0.45;
constexpr double kLeastWorth = 0.3;

/// What it costs a chain to go from one body straight to another.
double linkCost(const Pose& upper, const Pose& lower) {
  const Vec3 link = upper.centroid - lower.centroid;
  const double stretch = link.norm() / usualDistance(upper, lower);
  const double agree = upper.superior().dot(lower.superior()) < 0 ? -1 : 1;
  const double angle = degreesBetween(link, upper.superior() + agree * lower.superior());
  const double sideways = std::min(angle, 180 - angle);
  if (stretch < 0.5 || sideways > 50) return std::numeric_limits<double>::infinity();
  return (stretch > 1.55 ? kGapCost + (0.1 * std::min(stretch - 1.55, 4.0)) : 0) +
         std::max(0.0, 3 * (0.7 - stretch)) + std::max(0.0, (sideways - 25) / 25);
}

void alignWithNeighbours(std::vector<Vertebra>& chain) {
  if (chain.size() < 2) return;
  const std::span all(chain);
  for (std::size_t n = 0; n < chain.size(); ++n) {
    const std::size_t first = n < 2 ? 0 : n - 2;
    const Mat3 around = meanAxes(all.subspan(first, std::min(chain.size(), n + 3) - first));
    const Vec3 up =
        chain[n == 0 ? 0 : n - 1].pose.centroid - chain[std::min(n + 1, chain.size() - 1)].pose.centroid;
    Pose& pose = chain[n].pose;
    const Vec3 canal = pose.axes.transpose() * (pose.canalCentre - pose.centroid);
    if (pose.superior().dot(up) < 0) pose.axes = upsideDown(pose.axes);
    if (degreesBetween(pose.superior(), up) > 35) pose.axes = axesFrom(pose.posterior().cross(up), up);
    if (degreesBetween(pose.left(), around.col(0)) > 25) pose.axes = axesFrom(around.col(0), pose.superior());
    pose.canalCentre = pose.centroid + pose.axes * canal;
  }
}

}  // namespace

double totalConfidence(std::span<const Vertebra> bodies) {
  double total = 0;
  for (const Vertebra& body : bodies) total += body.confidence;
  return total;
}

Mat3 meanAxes(std::span<const Vertebra> bodies) {
  Mat3 sum = 1e-6 * bodies.front().pose.axes;
  for (const Vertebra& body : bodies) sum += std::pow(body.confidence, 3) * body.pose.axes;
  return axesFrom(sum.col(1).cross(sum.col(2)), sum.col(2));
}

const Vertebra* counterpartOf(const Pose& pose, const std::vector<Vertebra>& candidates) {
  const auto distance = [&](const Vertebra& other) { return (other.pose.centroid - pose.centroid).norm(); };
  const auto nearest = std::ranges::min_element(candidates, {}, distance);
  return nearest != candidates.end() && distance(*nearest) < 0.4 * pose.bodySize.y() ? &*nearest : nullptr;
}

std::vector<Vertebra> chainOf(std::vector<Vertebra> bodies) {
  if (bodies.empty()) return {};
  const Vec3 up = meanAxes(bodies).col(2);
  std::ranges::sort(bodies, std::greater{}, [&](const Vertebra& body) { return up.dot(body.pose.centroid); });

  // The best chain that ends in each body, by dynamic programming.
  const int count = static_cast<int>(bodies.size());
  std::vector<double> worth(count);
  std::vector<int> previous(count, -1);
  for (int n = 0; n < count; ++n) {
    for (int above = 0; above < n; ++above) {
      const double through = worth[above] - linkCost(bodies[above].pose, bodies[n].pose);
      if (through > worth[n]) std::tie(worth[n], previous[n]) = std::pair(through, above);
    }
    worth[n] += bodies[n].confidence - kAdmission;
  }
  const auto best = std::ranges::max_element(worth);
  if (*best < kLeastWorth) return {};
  std::vector<Vertebra> chain;
  for (auto n = static_cast<int>(best - worth.begin()); n >= 0; n = previous[n])
    chain.push_back(std::move(bodies[n]));
  std::ranges::reverse(chain);
  alignWithNeighbours(chain);
  return chain;
}

}  // namespace endplate
