#include "core/spine/measures.h"

#include <array>

namespace endplate {
namespace {

/// Heights are taken this share of the body's depth inside its walls, clear of the rounded rim.
constexpr double kRimInset = 0.05;

/// The median of three lines side by side, so that one vein or spur does not count.
double heightAt(const VertebraFrame& frame, double back, double spread) {
  std::array heights{-spread, 0.0, spread};
  for (double& value : heights) {
    const Vec3 start(value, back, 0);
    value = frame.lengthInBone(start, Vec3::UnitZ()) + frame.lengthInBone(start, -Vec3::UnitZ());
  }
  std::ranges::sort(heights);
  return heights[1];
}

/// The shortest way out through the side wall of the canal, between the body and the canal's centre,
/// at one height. Empty where that wall has a gap, as it has above and below the pedicle.
std::optional<Pedicle> narrowestAt(const VertebraFrame& frame, const Vec3& canal, double sign, double reach) {
  constexpr double kStep = 0.7;
  const auto toBody = frame.distanceToBone(canal, -Vec3::UnitY(), canal.y());
  if (!toBody) return std::nullopt;
  std::optional<Pedicle> narrowest;
  for (int step = 0; step * kStep < *toBody - 1; ++step) {
    const Vec3 start = canal - Vec3(0, step * kStep, 0);
    const auto toWall = frame.distanceToBone(start, Vec3(sign, 0, 0), reach);
    if (!toWall) return std::nullopt;
    const Vec3 wall = start + Vec3(sign * *toWall, 0, 0);
    for (int angle = 0; angle <= 54; angle += 6) {
      const Vec3 across(sign * std::cos(radians(angle)), -std::sin(radians(angle)), 0);
      const double width = frame.lengthInBone(wall, across);
      if (!narrowest || width < narrowest->width()) {
        narrowest = {.medialWall = frame.toWorld(wall), .lateralWall = frame.toWorld(wall + across * width)};
      }
    }
  }
  return narrowest;
}

/// From `from` to `to`, as seen along `axis`.
double signedDegrees(const Vec3& from, const Vec3& to, const Vec3& axis) {
  return degrees(std::atan2(from.cross(to).dot(axis), from.dot(to) - (from.dot(axis) * to.dot(axis))));
}

}  // namespace

std::optional<BodyHeights> bodyHeightsOf(const Vertebra& vertebra) {
  if (!vertebra.mask || rank(vertebra.level) <= rank(Level::C2)) return std::nullopt;
  const VertebraFrame frame(vertebra);
  if (!frame.isBone(Vec3::Zero())) return std::nullopt;
  const double front = -frame.lengthInBone(Vec3::Zero(), -Vec3::UnitY());
  const double back = frame.lengthInBone(Vec3::Zero(), Vec3::UnitY());
  const double inset = kRimInset * (back - front);
  return BodyHeights{.anterior = heightAt(frame, front + inset, inset),
                     .middle = heightAt(frame, (front + back) / 2, inset),
                     .posterior = heightAt(frame, back - inset, inset)};
}

std::optional<Pedicle> pedicleOf(const Vertebra& vertebra, Side side) {
  if (!vertebra.mask || vertebra.level == Level::C1) return std::nullopt;
  const VertebraFrame frame(vertebra);
  const Vec3 canal = frame.toLocal(vertebra.pose.canalCentre);
  const double reach = 12 + (vertebra.pose.bodySize.x() / 4);
  constexpr int kSteps = 8;
  std::optional<Pedicle> widest;
  for (int step = -kSteps; step <= kSteps; ++step) {
    const Vec3 rise(0, 0, 0.25 * vertebra.pose.bodySize.z() * step / kSteps);
    const auto pedicle = narrowestAt(frame, canal + rise, signOf(side), reach);
    if (pedicle && pedicle->width() > (widest ? widest->width() : 0)) widest = pedicle;
  }
  return widest;
}

CurveAngles curveAnglesBetween(const Pose& upper, const Pose& lower) {
  const Mat3 mean = axesFrom(upper.left() + lower.left(), upper.superior() + lower.superior());
  return {.cobb = signedDegrees(upper.left(), lower.left(), mean.col(1)),
          .kyphosis = signedDegrees(lower.superior(), upper.superior(), mean.col(0))};
}

}  // namespace endplate
