#include "core/spine/screw_shaft.h"

namespace endplate {
namespace {

constexpr double kLongest = 110;
constexpr double kShortest = 14;
constexpr int kSpokes = 16;
/// A threaded shaft looks like a solid bar of about this share of its outer diameter.
constexpr double kApparentShare = 0.92;

double median(std::vector<double> values) {
  const auto middle = values.begin() + (std::ssize(values) / 2);
  std::ranges::nth_element(values, middle);
  return *middle;
}

Mat3 axesAlong(const Vec3& direction) { return axesFrom(direction, direction.unitOrthogonal()); }

/// A line, and the stretch of it that is known to be plain shaft.
struct Shaft {
  Vec3 origin;
  Mat3 axes;  ///< The first points to the tip.
  double from = -5;
  double to = 5;
  double radius = 2.5;  ///< Where the brightness has fallen halfway.
  double plateau = 0;
  double surround = 0;

  [[nodiscard]] Vec3 at(double along, double y = 0, double z = 0) const {
    return origin + axes * Vec3(along, y, z);
  }
  [[nodiscard]] Vec3 onSpoke(double along, int spoke, double distance) const {
    const double angle = 2 * std::numbers::pi * spoke / kSpokes;
    return at(along, distance * std::cos(angle), distance * std::sin(angle));
  }
  [[nodiscard]] double level(double share) const { return std::lerp(surround, plateau, share); }
  void move(const Eigen::Vector2d& shift, const Eigen::Vector2d& slope) {
    origin = at(0, shift.x(), shift.y());
    axes = axesAlong(axes * Vec3(1, slope.x(), slope.y()));
  }
};

/// The direction in which the metal goes on farthest; empty if it ends soon in all of them.
std::optional<Vec3> longestDirection(const Brightness& brightness, const Vec3& seed, const Vec3& forward) {
  constexpr int kDirections = 500;
  constexpr int kReach = 14;
  const Mat3 axes = axesAlong(forward);
  const double bright = brightness.orZero(seed);
  std::optional<Vec3> best;
  double most = 0.45 * 2 * kReach * bright;
  for (int n = 0; n < kDirections; ++n) {
    // A golden spiral covers the cone evenly.
    const double ahead = 1 - (0.5 * n / kDirections);
    const double aside = std::sqrt(1 - (ahead * ahead));
    const double turn = 2 * std::numbers::pi * std::numbers::phi * n;
    const Vec3 direction = axes * Vec3(ahead, aside * std::cos(turn), aside * std::sin(turn));
    double sum = 0;
    for (const int sign : {1, -1}) {
      for (int step = 1; step <= kReach; ++step) {
        const double value = brightness.orZero(seed + direction * sign * step);
        if (value < 0.35 * bright) break;
        sum += std::min(value, bright);
      }
    }
    if (sum > most) {
      most = sum;
      best = direction;
    }
  }
  return best;
}

double meanAlong(const Brightness& brightness, const Shaft& shaft, int spoke, double distance) {
  const int count = static_cast<int>((shaft.to - shaft.from) / 0.7) + 1;
  const Vec3 start = shaft.onSpoke(shaft.from, spoke, distance);
  double sum = 0;
  for (int n = 0; n < count; ++n) sum += brightness.orZero(start + shaft.axes.col(0) * 0.7 * n);
  return sum / count;
}

/// Where a radial profile first falls below `level` after its `peak`, in steps.
std::optional<double> edgeOf(const std::vector<double>& profile, std::size_t peak, double level) {
  for (std::size_t n = peak + 1; n < profile.size() && profile[peak] >= level; ++n) {
    if (profile[n] < level)
      return static_cast<double>(n) - ((level - profile[n]) / (profile[n - 1] - profile[n]));
  }
  return std::nullopt;
}

/// Sets the levels and the radius. False if the metal does not end on nearly every side, as in a plate.
bool measureAcross(const Brightness& brightness, Shaft& shaft) {
  constexpr double kStep = 0.25;
  constexpr std::size_t kSteps = 30;
  std::vector<double> peaks;
  std::vector<double> surrounds;
  std::vector<double> radii;
  std::vector<double> profile(kSteps);
  // Each spoke has its own levels: beam hardening hollows the metal, and streaks run along some sides.
  for (int spoke = 0; spoke < kSpokes; ++spoke) {
    for (std::size_t n = 0; n < kSteps; ++n)
      profile[n] = meanAlong(brightness, shaft, spoke, static_cast<double>(n) * kStep);
    const auto peak =
        static_cast<std::size_t>(std::max_element(profile.begin(), profile.begin() + 18) - profile.begin());
    const auto rough = edgeOf(profile, peak, (profile[peak] + profile.back()) / 2);
    if (!rough || profile.back() > 0.6 * profile[peak]) continue;
    const double outside = profile[std::min(static_cast<std::size_t>(*rough + (2 / kStep)), kSteps - 1)];
    peaks.push_back(profile[peak]);
    surrounds.push_back(profile.back());
    radii.push_back(edgeOf(profile, peak, (profile[peak] + outside) / 2).value_or(*rough) * kStep);
  }
  if (radii.size() < kSpokes - 3) return false;
  shaft.plateau = median(peaks);
  shaft.surround = median(surrounds);
  shaft.radius = median(radii);
  return true;
}

/// Moves the line into the middle of the metal's cross-sections.
void centreOnMass(const Brightness& brightness, Shaft& shaft) {
  constexpr double kStep = 0.5;
  const int reach = static_cast<int>((shaft.radius + 2) / kStep);
  const double floor = shaft.level(0.3);
  const double ceiling = shaft.level(0.7);
  Eigen::Matrix2d normal = Eigen::Matrix2d::Identity() * 1e-6;
  Eigen::Matrix2d moments = Eigen::Matrix2d::Zero();
  for (int section = 0; shaft.from + section <= shaft.to; ++section) {
    const Eigen::Vector2d basis(1, shaft.from + section);
    for (int v = -reach; v <= reach; ++v) {
      for (int u = -reach; u <= reach; ++u) {
        if ((u * u) + (v * v) > reach * reach) continue;
        const double weight =
            std::clamp(brightness.orZero(shaft.at(basis[1], u * kStep, v * kStep)), floor, ceiling) - floor;
        normal += weight * basis * basis.transpose();
        moments += weight * basis * Eigen::RowVector2d(u * kStep, v * kStep);
      }
    }
  }
  const Eigen::Matrix2d line = normal.inverse() * moments;
  shaft.move(line.row(0), line.row(1));
}

/// Where the brightness falls most steeply on one spoke, near the shaft's radius, and how steeply.
std::pair<double, double> steepestFall(const Brightness& brightness, const Shaft& piece, int spoke) {
  constexpr double kStep = 0.3;
  double moment = 0;
  double weight = 0;
  const double start = std::max(piece.radius - 2, 0.0);
  double inner = meanAlong(brightness, piece, spoke, start);
  for (int n = 1; start + (n * kStep) < piece.radius + 2; ++n) {
    const double outer = meanAlong(brightness, piece, spoke, start + (n * kStep));
    const double fall = std::pow(std::max(inner - outer, 0.0), 2);
    moment += fall * (start + ((n - 0.5) * kStep));
    weight += fall;
    inner = outer;
  }
  return {weight > 0 ? moment / weight : piece.radius, std::sqrt(weight)};
}

/// Moves the line midway between opposite edges. Needs a closer start than centreOnMass, but the haze on
/// one side of a screw does not pull it over.
void centreOnEdges(const Brightness& brightness, Shaft& shaft) {
  constexpr double kPiece = 3;
  Eigen::Matrix4d normal = Eigen::Matrix4d::Identity() * 1e-6;
  Eigen::Vector4d moments = Eigen::Vector4d::Zero();
  Shaft piece = shaft;
  for (int n = 1; n * kPiece <= shaft.to - shaft.from; ++n) {
    piece.to = shaft.to - ((n - 1) * kPiece);
    piece.from = piece.to - kPiece;
    for (int spoke = 0; spoke < kSpokes / 2; ++spoke) {
      const auto [here, hereFall] = steepestFall(brightness, piece, spoke);
      const auto [there, thereFall] = steepestFall(brightness, piece, spoke + (kSpokes / 2));
      const Eigen::Vector2d out =
          (shaft.axes.transpose() * (shaft.onSpoke(0, spoke, 1) - shaft.origin)).tail<2>();
      Eigen::Vector4d basis;
      basis << out, out * (piece.from + piece.to) / 2;
      const double weight = std::pow(std::min(hereFall, thereFall), 2);
      normal += weight * basis * basis.transpose();
      moments += weight * basis * (here - there) / 2;
    }
  }
  const Eigen::Vector4d line = normal.inverse() * moments;
  shaft.move(line.head<2>(), line.tail<2>());
}

std::vector<double> ringOf(const Brightness& brightness, const Shaft& shaft, double along, double distance) {
  std::vector<double> values(kSpokes);
  for (int spoke = 0; spoke < kSpokes; ++spoke)
    values[spoke] = brightness.orZero(shaft.onSpoke(along, spoke, distance));
  return values;
}

double onRing(const Brightness& brightness, const Shaft& shaft, double along, double distance) {
  return median(ringOf(brightness, shaft, along, distance));
}

/// Whether the device has cut these grey values off at a ceiling: then most of them have no noise.
bool atCeiling(const std::vector<double>& values) {
  return median(values) > 0.999 * std::ranges::max(values);
}

constexpr double kWalkStep = 0.25;

/// Where the metal on the axis ends, going one way from the origin, across dips of 2 mm.
double endOfMetal(const Brightness& brightness, const Shaft& shaft, double sign) {
  double end = 0;
  for (int step = 1; step * kWalkStep < std::min(end + 2, kLongest); ++step) {
    const double along = sign * step * kWalkStep;
    const double value =
        std::max(onRing(brightness, shaft, along, 0.5), onRing(brightness, shaft, along, 0.7 * shaft.radius));
    if (value > shaft.level(0.35)) end = step * kWalkStep;
  }
  return sign * end;
}

/// Where the metal widens all round, or leaves the scan. A ridge of dense bone does neither.
std::optional<double> startOfHead(const Brightness& brightness, const Shaft& shaft) {
  const double end = endOfMetal(brightness, shaft, -1);
  const double beyondThread = std::max((shaft.radius / kApparentShare) + 1.3, 3.3);
  for (int step = 0; -step * kWalkStep > end; ++step) {
    if (onRing(brightness, shaft, -step * kWalkStep, beyondThread) > shaft.level(0.5))
      return -(step - 3) * kWalkStep;
  }
  // Padding has the value of air.
  const double beyond = brightness.at(shaft.at(end - 3));
  return std::isnan(beyond) || beyond < -1.5 ? std::optional(end) : std::nullopt;
}

/// Dense cortex can form a straight ridge too. But it is never very bright, it is part of a sheet, and the
/// bone that it ends in is neither brighter than itself nor clipped, as a screw's head is.
bool couldBeCortex(const Brightness& brightness, const Shaft& shaft, double head) {
  constexpr double kBrightestCortex = 10;
  if (shaft.plateau > kBrightestCortex) return false;
  Shaft front = shaft;
  front.from = (shaft.from + shaft.to) / 2;
  int joined = 0;
  for (int spoke = 0; spoke < kSpokes; ++spoke) {
    joined += static_cast<int>(meanAlong(brightness, front, spoke, shaft.radius + 2) > shaft.level(0.25));
  }
  for (int n = 0; n < 6; ++n) {
    const auto ring = ringOf(brightness, shaft, head - 2 - (1.5 * n), std::max(shaft.radius + 1.3, 4.0));
    if (median(ring) >= (atCeiling(ring) ? 0.99 : 1.4) * shaft.plateau) return false;
  }
  return joined >= 2;
}

bool isClipped(const Brightness& brightness, const Shaft& shaft) {
  std::vector<double> values;
  for (int n = 0; shaft.from + n <= shaft.to; ++n)
    values.push_back(brightness.orZero(shaft.at(shaft.from + n)));
  return atCeiling(values);
}

}  // namespace

std::optional<Screw> traceShaft(const Brightness& brightness, const Vec3& seed, const Vec3& forward) {
  const auto direction = longestDirection(brightness, seed, forward);
  if (!direction) return std::nullopt;
  Shaft shaft{.origin = seed, .axes = axesAlong(*direction), .plateau = brightness.orZero(seed)};
  double tip = 0;
  std::optional<double> head;
  // Each round knows the line better, and so can trust a longer stretch of it.
  for (int round = 0; round < 6; ++round) {
    (round < 3 ? centreOnMass : centreOnEdges)(brightness, shaft);
    const double trusted = 9 << round;
    if (!measureAcross(brightness, shaft) || shaft.plateau - shaft.surround < kMetalBrightness)
      return std::nullopt;
    tip = endOfMetal(brightness, shaft, 1);
    head = startOfHead(brightness, shaft);
    const double rear = head ? *head : endOfMetal(brightness, shaft, -1);
    if (tip - rear < kShortest) return std::nullopt;
    shaft.from = std::max(rear + 4, -trusted);
    shaft.to = std::min(tip - 4, trusted);
  }
  const double voxel =
      std::sqrt(brightness.voxelAlong(shaft.axes.col(1)) * brightness.voxelAlong(shaft.axes.col(2)));
  // Half of a clipped plateau lies low on the true edge, and so too far out.
  const double bloom = isClipped(brightness, shaft) ? 0.3 * voxel : 0;
  const double diameter = 2 * (shaft.radius - bloom) / kApparentShare;
  if (!head || diameter < 2.5 || diameter > 11 || degreesBetween(shaft.axes.col(0), forward) > 62)
    return std::nullopt;
  if (couldBeCortex(brightness, shaft, *head)) return std::nullopt;
  return Screw{.tip = shaft.at(tip - bloom), .head = shaft.at(*head), .diameter = diameter};
}

}  // namespace endplate
