#include "core/spine/measures.h"

#include <array>

namespace endplate {
namespace {

/// Heights are taken this share of the body's depth inside its walls, clear of the rounded rim.
constexpr double kRimInset = 0.05;

/// How far one endplate lies from the axial plane: `sign` is 1 for the upper. Each is measured at its own
/// corners, because the bodies of the neck lean forward.
BodyHeights endplateOf(const VertebraFrame& frame, double sign) {
  const Vec3 out(0, 0, sign);
  const Vec3 below = out * 0.6 * frame.lengthInBone(Vec3::Zero(), out);
  const double front = -frame.lengthInBone(below, -Vec3::UnitY());
  const double back = frame.lengthInBone(below, Vec3::UnitY());
  const double inset = kRimInset * (back - front);
  // The median of three lines side by side, so that one vein or spur does not count.
  const auto heightAt = [&](double depth) {
    std::array heights{-inset, 0.0, inset};
    for (double& value : heights) value = frame.lengthInBone(below + Vec3(value, depth, 0), out);
    std::ranges::sort(heights);
    return below.norm() + heights[1];
  };
  return {.anterior = heightAt(front + inset),
          .middle = heightAt((front + back) / 2),
          .posterior = heightAt(back - inset)};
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
      if (narrowest && width >= narrowest->width()) continue;
      // From the slanting wall of a trefoil canal, a line can lead back into the canal.
      const Vec3 beyond = wall + across * (width + 0.5);
      if (frame.distanceToBone(beyond, Vec3(-sign, 0, 0), std::abs(beyond.x() - canal.x()))) {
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
  const BodyHeights upper = endplateOf(frame, 1);
  const BodyHeights lower = endplateOf(frame, -1);
  return BodyHeights{.anterior = upper.anterior + lower.anterior,
                     .middle = upper.middle + lower.middle,
                     .posterior = upper.posterior + lower.posterior};
}

std::optional<Pedicle> pedicleOf(const Vertebra& vertebra, Side side) {
  if (!vertebra.mask || vertebra.level == Level::C1) return std::nullopt;
  const VertebraFrame frame(vertebra);
  const Vec3 canal = frame.toLocal(vertebra.pose.canalCentre);
  const double reach = 12 + (vertebra.pose.bodySize.x() / 4);
  std::optional<Pedicle> widest;
  // Far from the canal's centre only for a steep pedicle: in the neck other bone closes the wall there.
  for (int step = 0; step <= (widest && widest->width() > 0.3 * vertebra.pose.bodySize.z() ? 8 : 12);
       ++step) {
    for (const int sign : {1, -1}) {
      const Vec3 rise(0, 0, sign * step * vertebra.pose.bodySize.z() / 32);
      const auto pedicle = narrowestAt(frame, canal + rise, signOf(side), reach);
      if (pedicle && pedicle->width() > (widest ? widest->width() : 0)) widest = pedicle;
    }
  }
  return widest;
}

CurveAngles curveAnglesBetween(const Pose& upper, const Pose& lower) {
  const Mat3 mean = axesFrom(upper.left() + lower.left(), upper.superior() + lower.superior());
  return {.cobb = signedDegrees(upper.left(), lower.left(), mean.col(1)),
          .kyphosis = signedDegrees(lower.superior(), upper.superior(), mean.col(0))};
}

}  // namespace endplate
