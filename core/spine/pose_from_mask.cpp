#include "core/spine/pose_from_mask.h"

#include "core/geometry/moments.h"
#include "core/spine/endplate_fit.h"
#include "core/spine/symmetry.h"

namespace endplate {
namespace {

/// Measures a shape in the coordinates of a pose, which it improves step by step.
class PoseFit {
 public:
  PoseFit(const Occupancy& shape, Pose start, const IsSeen& isSeen)
      : shape_(shape), isSeen_(isSeen), startSize_(start.bodySize), pose_(std::move(start)) {}

  [[nodiscard]] const Pose& pose() const { return pose_; }

  bool improve(Level level) {
    if (level == Level::C1) return fitRing();
    return level == Level::C2 ? fitBodyWithDens() : fitBody();
  }

  bool fitBody() {
    const Vec3 size = pose_.bodySize;
    const double reach = (0.5 * size.z()) + (0.2 * size.y());
    const auto depth = span(1, Vec3(0.12 * size.x(), 0, reach));
    constexpr double kDeepestBody = 56;  // Anything deeper has run on through the canal.
    if (!depth || depth->length > kDeepestBody) return false;
    move(Vec3(0, depth->centre, 0));
    const auto width = span(0, Vec3(0, 0.15 * depth->length, reach));
    if (!width) return false;
    // In the neck the transverse processes carry on from the body without a waist.
    pose_.bodySize.head<2>() << std::min(width->length, 1.7 * depth->length), depth->length;
    return levelWithEndplates(reach);
  }

  /// C2: the dens takes the place of the upper endplate, so the planes follow its axis.
  bool fitBodyWithDens() {
    const auto depth = span(1, Vec3(3, 0, 5));
    if (!depth) return false;
    const Moments pillar = moments(Vec3(0, depth->centre, 6), Vec3(4, 0.75 * depth->length, 30), 0.8);
    const Mat3 spread = pillar.covariance();
    const double length = std::sqrt(12 * spread(2, 2));
    move(Vec3(0, pillar.mean().y(), pillar.mean().z()));
    pitch(-0.5 * std::atan2(2 * spread(1, 2), spread(2, 2) - spread(1, 1)));
    move(Vec3(0, 0, -0.2 * length));
    pose_.bodySize = Vec3(1.25 * depth->length, depth->length, 0.5 * length);
    return true;
  }

  /// C1: the plane and the centre of its ring.
  bool fitRing() {
    const Moments ring = moments(Vec3::Zero(), Vec3(25, 36, 20), 1.2);
    if (ring.mass < 100) return false;
    const Mat3 spread = ring.covariance();
    move(Vec3(0, ring.mean().y(), ring.mean().z()));
    pitch(0.5 * std::atan2(2 * spread(1, 2), spread(1, 1) - spread(2, 2)));
    const auto edge = [&](double sign) {
      double y = 36;
      while (y > 0 && moments(Vec3(0, sign * y, 0), Vec3(12, 0, 10), 1).mass < 10) y -= 0.5;
      return y;
    };
    const double front = edge(-1);
    const double back = edge(1);
    move(Vec3(0, (back - front) / 2, 0));
    pose_.bodySize = (front + back) * Vec3(0.6, 0.5, 0.27);
    pose_.canalCentre = pose_.centroid + 0.12 * (front + back) * pose_.posterior();
    return front + back > 10;
  }

  void findCanal() {
    const Vec3 size = pose_.bodySize;
    const double wall = size.y() / 2;
    const Moments pedicles =
        moments(Vec3(0, wall + 4.5, 0), Vec3((0.5 * size.x()) + 3, 1.5, 0.8 * size.z()), 1);
    const double height = pedicles.mass > 10 ? pedicles.mean().z() : 0;
    // The laminae meet below the pedicles. After a laminectomy a usual depth stands in.
    constexpr double kUsualDepth = 16;
    constexpr int kDeepest = 28;
    double depth = kUsualDepth;
    for (int halfMm = 14; halfMm < 2 * kDeepest; ++halfMm) {
      const Vec3 probe(0, wall + (halfMm / 2.0), height - (0.3 * size.z()));
      if (moments(probe, Vec3(1, 0, 0.6 * size.z()), 1).mass > 6) {
        depth = halfMm / 2.0;
        break;
      }
    }
    pose_.canalCentre = pose_.centroid + pose_.axes * Vec3(0, wall + (depth / 2), height);
  }

 private:
  struct Span {
    double centre;
    double length;
  };

  void move(const Vec3& by) { pose_.centroid += pose_.axes * by; }
  /// A positive angle lifts the posterior axis.
  void pitch(double angle) { pose_.axes = pose_.axes * rotationAbout(Vec3::UnitX(), degrees(angle)); }

  [[nodiscard]] Moments moments(const Vec3& centre, const Vec3& half, double step) const {
    // A fixed lattice stretched to the box keeps the result continuous in the box's size.
    const Index3 count = (half / step).array().ceil().cast<int>();
    const Vec3 stride = half.cwiseQuotient(count.cwiseMax(1).cast<double>());
    Moments result;
    forEachVoxel(IndexBox{.first = -count, .end = count.array() + 1}, [&](int i, int j, int k) {
      const Vec3 local = centre + stride.cwiseProduct(Vec3(i, j, k));
      const double share = shape_.at(pose_.centroid + pose_.axes * local);
      if (share > 0.01) result.add(local, share);
    });
    return result;
  }

  /// The stretch along an axis over which a thin slab stays at least half as full as near the centre.
  [[nodiscard]] std::optional<Span> span(int axis, const Vec3& slab) const {
    const auto fill = [&](double at) { return moments(at * Vec3::Unit(axis), slab, 1.5).mass; };
    const double quarter = pose_.bodySize[axis] / 5;
    const double limit = (fill(-quarter) + fill(0) + fill(quarter)) / 6;
    if (limit < 2 || fill(0) <= limit) return std::nullopt;
    const auto edge = [&](double sign) {
      constexpr int kFarthest = 45;
      double before = fill(0);
      for (int mm = 1; mm < kFarthest; ++mm) {
        const double now = fill(sign * mm);
        if (now <= limit) return mm - ((limit - now) / (before - now));
        before = now;
      }
      return double{kFarthest};
    };
    const auto wall = [&](double sign) {
      const double at = edge(sign);
      return isSeen_(pose_.centroid + sign * (at + 2) * pose_.axes.col(axis)) ? std::optional(at)
                                                                              : std::nullopt;
    };
    // An unseen wall is taken to lie as far from the other as it did at the start.
    const auto lowWall = wall(-1);
    const auto highWall = wall(1);
    const double length = startSize_[axis];
    const double low = lowWall.value_or(length - highWall.value_or(length / 2));
    const double high = highWall.value_or(length - low);
    return Span{.centre = (high - low) / 2, .length = high + low};
  }

  /// The axial plane runs halfway between the endplates. An unseen one is taken to be parallel to the other.
  bool levelWithEndplates(double reach) {
    const EndplateFit upper = fitEndplate(shape_, pose_, 1, reach, isSeen_);
    const EndplateFit lower = fitEndplate(shape_, pose_, -1, reach, isSeen_);
    const double trust = upper.trust + lower.trust;
    if (trust < 0.3) return false;
    const auto mean = [&](double ofUpper, double ofLower) {
      return ((upper.trust * ofUpper) + (lower.trust * ofLower)) / trust;
    };
    const double height =
        std::lerp(startSize_.z(), upper.height - lower.height, std::min(upper.trust, lower.trust));
    pose_.bodySize.z() = height;
    move(Vec3(0, 0, mean(upper.height - (height / 2), lower.height + (height / 2))));
    pitch(mean(upper.pitch, lower.pitch));
    return true;
  }

  const Occupancy& shape_;
  const IsSeen& isSeen_;
  Vec3 startSize_;
  Pose pose_;
};

}  // namespace

std::optional<Pose> poseFromMask(const Mask& mask, Level level, const Pose& start, const IsSeen& isSeen) {
  if (mask.grid().voxelCount() == 0) return std::nullopt;
  const Occupancy shape(mask, 1.0);
  const MirrorPlane rough =
      fitMirrorPlane(Occupancy(mask, 3.0), {.point = start.centroid, .normal = start.left()}, isSeen);
  const MirrorPlane sagittal = fitMirrorPlane(shape, rough, isSeen);

  Pose pose = start;
  pose.axes = axesFrom(sagittal.normal, start.superior());
  pose.centroid -= sagittal.normal.dot(start.centroid - sagittal.point) * sagittal.normal;
  PoseFit fit(shape, pose, isSeen);
  constexpr int kRounds = 5;
  for (int round = 0; round < kRounds; ++round) {
    if (!fit.improve(level)) return std::nullopt;
  }
  if (level != Level::C1) fit.findCanal();
  if (!fit.pose().axes.allFinite() || !fit.pose().canalCentre.allFinite()) return std::nullopt;
  return fit.pose();
}

bool bodyIsSeen(const Pose& pose, const IsSeen& isSeen) {
  // The rims of both endplates, and a little room to tell a whole body from one that ends with the scan.
  constexpr int kRimPoints = 8;
  for (int n = 0; n < 2 * kRimPoints; ++n) {
    const double angle = 2 * std::numbers::pi * n / kRimPoints;
    const Vec3 rim(0.4 * std::cos(angle), 0.4 * std::sin(angle), n < kRimPoints ? 0.55 : -0.55);
    if (!isSeen(pose.centroid + pose.axes * rim.cwiseProduct(pose.bodySize))) return false;
  }
  return true;
}

}  // namespace endplate
