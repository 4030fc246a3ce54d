#include "core/spine/vertebra_frame.h"

namespace endplate {
namespace {

constexpr double kStep = 0.4;
constexpr int kStepsAcrossHole = 5;

}  // namespace

std::optional<double> VertebraFrame::distanceToBone(const Vec3& start, const Vec3& direction,
                                                    double limit) const {
  double before = score(start);
  if (before > 0) return 0;
  for (int step = 1; step * kStep <= limit; ++step) {
    const double now = score(start + direction * step * kStep);
    if (now > 0) return (step - (now / (now - before))) * kStep;
    before = now;
  }
  return std::nullopt;
}

double VertebraFrame::lengthInBone(const Vec3& start, const Vec3& direction) const {
  double length = 0;
  double before = score(start);
  for (int step = 1, outside = 0; outside < kStepsAcrossHole; ++step) {
    const double now = score(start + direction * step * kStep);
    if (before > 0 && now <= 0) length = (step - (now / (now - before))) * kStep;
    outside = now > 0 ? 0 : outside + 1;
    before = now;
  }
  return length;
}

}  // namespace endplate
