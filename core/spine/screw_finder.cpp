#include "core/spine/screw_finder.h"

#include "core/execution/parallel.h"
#include "core/spine/screw_shaft.h"

namespace endplate {
namespace {

Vec3 inFrameOf(const Pose& pose, const Vec3& point) {
  return pose.axes.transpose() * (point - pose.centroid);
}

/// The vertebrae's poses, and one more wherever a neighbour is lacking: the sacrum, or a missed vertebra.
std::vector<Pose> placesToSearch(const Spine& spine) {
  std::vector<Pose> poses;
  poses.reserve(3 * spine.vertebrae.size());
  for (const Vertebra& vertebra : spine.vertebrae) poses.push_back(vertebra.pose);
  for (const Vertebra& vertebra : spine.vertebrae) {
    for (const double sign : {1, -1}) {
      Pose next = vertebra.pose;
      const Vec3 shift = next.superior() * sign * 1.35 * next.bodySize.z();
      next.centroid += shift;
      next.canalCentre += shift;
      const auto isNear = [&](const Pose& pose) {
        return (pose.centroid - next.centroid).norm() < 0.5 * shift.norm();
      };
      if (std::ranges::none_of(poses, isNear)) poses.push_back(next);
    }
  }
  return poses;
}

/// The bright spots, brightest first, in coronal sections that every pedicle screw has to cross.
std::vector<Vec3> seedsOf(const Brightness& brightness, const Pose& pose) {
  const int halfWidth = static_cast<int>((pose.bodySize.x() / 2) + 14);
  const int halfHeight = static_cast<int>((0.7 * pose.bodySize.z()) + 6);
  std::vector<std::pair<double, Vec3>> spots;
  Eigen::ArrayXXd section((2 * halfWidth) + 1, (2 * halfHeight) + 1);
  for (const double back : {0.15, 0.4, 0.6}) {
    const auto pointAt = [&](int i, int j) -> Vec3 {
      return pose.centroid + pose.axes * Vec3(i - halfWidth, back * pose.bodySize.y(), j - halfHeight);
    };
    for (int j = 0; j < section.cols(); ++j) {
      for (int i = 0; i < section.rows(); ++i) section(i, j) = brightness.orZero(pointAt(i, j));
    }
    const auto meanAt = [&](int i, int j) { return section.block<3, 3>(i - 1, j - 1).mean(); };
    for (int j = 2; j < section.cols() - 2; ++j) {
      for (int i = 2; i < section.rows() - 2; ++i) {
        const double value = meanAt(i, j);
        if (value > kMetalBrightness &&
            value >= std::max({meanAt(i - 1, j), meanAt(i + 1, j), meanAt(i, j - 1), meanAt(i, j + 1)})) {
          spots.emplace_back(value, pointAt(i, j));
        }
      }
    }
  }
  std::ranges::stable_sort(spots, std::greater{}, [](const auto& spot) { return spot.first; });
  std::vector<Vec3> seeds(spots.size());
  std::ranges::transform(spots, seeds.begin(), [](const auto& spot) { return spot.second; });
  return seeds;
}

double distanceTo(const Screw& screw, const Vec3& point) {
  const double along = std::clamp((point - screw.head).dot(screw.axis()), -10.0, screw.length());
  return (screw.head + screw.axis() * along - point).norm();
}

bool liesOnAny(const std::vector<Screw>& screws, const Vec3& point) {
  return std::ranges::any_of(
      screws, [&](const Screw& screw) { return distanceTo(screw, point) < (screw.diameter / 2) + 1; });
}

/// Drops second finds of one screw, and the bright streaks that run beside steel.
std::vector<Screw> distinct(std::vector<Screw> candidates, const Brightness& brightness) {
  const auto brightnessOf = [&](const Screw& screw) {
    double sum = 0;
    for (int n = 1; n < 10; ++n) sum += brightness.orZero(screw.head + (screw.tip - screw.head) * n / 10);
    return sum;
  };
  std::ranges::stable_sort(candidates, std::greater{}, brightnessOf);
  std::vector<Screw> screws;
  for (const Screw& candidate : candidates) {
    const Vec3 middle = (candidate.head + candidate.tip) / 2;
    const auto outshines = [&](const Screw& screw) {
      return distanceTo(screw, middle) < 11 && brightnessOf(candidate) < brightnessOf(screw) / 2;
    };
    if (!liesOnAny(screws, middle) && std::ranges::none_of(screws, outshines)) screws.push_back(candidate);
  }
  return screws;
}

/// From behind the canal's centre well into the body: unlike a cage, a plate's screws, a hook, or the
/// dense wall of the pedicle itself.
bool passesPedicle(const Screw& screw, const Pose& pose) {
  const double depth = pose.bodySize.y();
  return inFrameOf(pose, screw.head).y() > inFrameOf(pose, pose.canalCentre).y() - 2 &&
         inFrameOf(pose, screw.tip).y() < 0.3 * depth && screw.length() > 0.8 * depth;
}

std::vector<Screw> screwsAt(const Brightness& brightness, const Pose& pose) {
  std::vector<Screw> screws;
  for (const Vec3& seed : seedsOf(brightness, pose)) {
    if (liesOnAny(screws, seed)) continue;
    const auto screw = traceShaft(brightness, seed, -pose.posterior());
    if (screw && passesPedicle(*screw, pose)) screws.push_back(*screw);
  }
  return screws;
}

/// Where the screw's line crosses a coronal plane of the pose, in that pose's frame.
Vec3 crossing(const Screw& screw, const Pose& pose, double back) {
  const Vec3 head = inFrameOf(pose, screw.head);
  const Vec3 tip = inFrameOf(pose, screw.tip);
  return head + (tip - head) * std::clamp((head.y() - back) / std::max(head.y() - tip.y(), 1e-6), 0.0, 1.0);
}

/// How far the screw passes above or below a vertebra's pedicles and the middle of its body.
double missOf(const Screw& screw, const Pose& pose) {
  const Vec3 canal = inFrameOf(pose, pose.canalCentre);
  const Vec3 atPedicle = crossing(screw, pose, canal.y()) - canal;
  const double astray = std::max(atPedicle.head<2>().norm() - pose.bodySize.x() - 10, 0.0);
  return (0.7 * std::abs(atPedicle.z())) + (0.3 * std::abs(crossing(screw, pose, 0).z())) + astray;
}

/// Whether the scan shows the walls that this screw could break. Cortex is brighter than soft tissue
/// and darker than metal; where it is not, a streak lies on it.
bool wallIsVisible(const Screw& screw, const Vertebra& vertebra, const Brightness& brightness) {
  constexpr double kCoarsestVoxel = 2.05;
  constexpr double kDarkStreak = -1;
  constexpr int kSpokes = 16;
  if (vertebra.flags.contains(VertebraFlag::Doubtful) || vertebra.flags.contains(VertebraFlag::Gap))
    return false;
  const VertebraFrame frame(vertebra);
  const Vec3 axis = vertebra.pose.axes.transpose() * screw.axis();
  const double radius = screw.diameter / 2;
  const double canal = frame.toLocal(vertebra.pose.canalCentre).y();
  int hidden = 0;
  int walls = 0;
  for (int section = 0; section <= 6; ++section) {
    const Vec3 centre =
        crossing(screw, vertebra.pose, std::lerp(vertebra.pose.bodySize.y() / 2, canal, section / 6.0));
    for (int spoke = 0; spoke < kSpokes; ++spoke) {
      const Vec3 out = rotationAbout(axis, 360.0 * spoke / kSpokes) * axis.unitOrthogonal();
      const double wall = frame.lengthInBone(centre, out);
      if (wall > radius + 3) continue;
      const double voxel = brightness.voxelAlong(vertebra.pose.axes * out);
      const double value = brightness.at(frame.toWorld(centre + out * std::max(wall - 0.5, radius + voxel)));
      ++walls;
      if (voxel > kCoarsestVoxel || std::isnan(value) || value < kDarkStreak || value > 2 * kMetalBrightness)
        ++hidden;
    }
  }
  return hidden <= walls / 3 && !std::isnan(brightness.at(screw.tip + screw.axis()));
}

/// Leaves out the part of the mask that a network is unsure of, which beside metal wraps itself around the
/// screw. A labelled mask loses a tenth of a voxel.
Vertebra surePartOf(Vertebra vertebra, int leastScore) {
  Mask mask = vertebra.mask->copy();
  for (std::int8_t& score : mask.voxels())
    score = static_cast<std::int8_t>(std::max<int>(score - leastScore, kMaskOutside));
  vertebra.mask = std::make_shared<const Mask>(std::move(mask));
  return vertebra;
}

bool liesInside(const Screw& screw, const Vertebra& vertebra) {
  return scoreAt(*vertebra.mask, screw.tip) > kMaskSurface && breachOf(screw, vertebra).depth == 0;
}

Screw assessed(const Screw& placed, const Brightness& brightness, const Spine& spine) {
  Screw screw{.tip = placed.tip, .head = placed.head, .diameter = placed.diameter, .side = placed.side};
  if (spine.vertebrae.empty() || screw.length() < 1) return screw;
  const Vertebra& vertebra = *std::ranges::min_element(
      spine.vertebrae, {}, [&](const Vertebra& other) { return missOf(screw, other.pose); });
  const Pose& pose = vertebra.pose;
  screw.side = inFrameOf(pose, screw.head).x() > 0 ? Side::Left : Side::Right;
  if (missOf(screw, pose) > (0.65 * pose.bodySize.z()) + 2) return screw;
  screw.vertebraId = vertebra.id;
  if (!vertebra.mask) return screw;
  // docs/screws.md has the reasons for both.
  constexpr int kScoreToMeasure = 24;
  constexpr int kScoreToClear = 32;
  screw.breach = breachOf(screw, surePartOf(vertebra, kScoreToMeasure));
  // A clear breach is worth a warning even through streaks; an all-clear is not worth the risk.
  const ScrewGrade grade = gradeOf(screw.breach->depth);
  if (grade == ScrewGrade::A && !liesInside(screw, surePartOf(vertebra, kScoreToClear))) return screw;
  if (grade == ScrewGrade::B && liesInside(screw, vertebra)) return screw;
  if (grade > ScrewGrade::B || wallIsVisible(screw, vertebra, brightness)) screw.grade = grade;
  return screw;
}

/// Puts the screws in the order of the poses that they pass closest to.
void sortAlongSpine(std::vector<Screw>& screws, const Spine& spine) {
  std::ranges::stable_sort(screws, {}, [&](const Screw& screw) {
    const auto nearest = std::ranges::min_element(
        spine.vertebrae, {}, [&](const Vertebra& vertebra) { return missOf(screw, vertebra.pose); });
    const int below = inFrameOf(nearest->pose, screw.head).z() < 0 ? 1 : -1;
    return std::tuple(nearest - spine.vertebrae.begin(), screw.vertebraId == 0 ? below : 0, screw.side);
  });
}

}  // namespace

std::vector<Screw> findScrews(const Volume& volume, const Spine& spine, const Work& work) {
  const Brightness brightness(volume, spine);
  const std::vector<Pose> poses = placesToSearch(spine);
  std::vector<std::vector<Screw>> found(poses.size());
  parallelFor(static_cast<int>(poses.size()), [&](int n) {
    work.throwIfStopped();
    found[n] = screwsAt(brightness, poses[n]);
  });
  work.report(0.6);
  std::vector<Screw> screws;
  for (const std::vector<Screw>& candidates : found)
    std::ranges::copy(candidates, std::back_inserter(screws));
  screws = distinct(std::move(screws), brightness);
  parallelFor(static_cast<int>(screws.size()),
              [&](int n) { screws[n] = assessed(screws[n], brightness, spine); });
  sortAlongSpine(screws, spine);
  work.report(1);
  return screws;
}

Screw assessScrew(const Screw& screw, const Volume& volume, const Spine& spine) {
  return assessed(screw, Brightness(volume, spine), spine);
}

}  // namespace endplate
