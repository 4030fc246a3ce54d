#include "core/spine/reference.h"

namespace endplate {

Reference referenceOf(const Spine& labelled) {
  Reference reference;
  auto& [whole, unknown, reachesSacrum] = reference;
  for (const Vertebra& vertebra : labelled.vertebrae) {
    if (vertebra.flags.contains(VertebraFlag::Doubtful)) {
      unknown.push_back(vertebra.pose.centroid);
    } else {
      whole.push_back(vertebra);
    }
  }
  if (whole.empty()) return reference;

  const auto carryOn = [&](const Pose& end, double sign) {
    for (int n = 1; n <= 3; ++n)
      reference.unknown.emplace_back(end.centroid + sign * n * end.bodySize.y() * end.superior());
  };
  reachesSacrum =
      rank(whole.back().level) >= rank(Level::L5) && whole.back().level == labelled.vertebrae.back().level;
  if (whole.front().level != Level::C1) carryOn(whole.front().pose, 1);
  if (!reachesSacrum) carryOn(whole.back().pose, -1);
  for (std::size_t n = 1; n < whole.size(); ++n) {
    const bool noT13 = whole[n - 1].level <= Level::T12 && whole[n].region() == Region::Lumbar;
    const int steps = rank(whole[n].level) - rank(whole[n - 1].level) - (noT13 ? 1 : 0);
    const Vec3& from = whole[n - 1].pose.centroid;
    for (int step = 1; step < steps; ++step)
      unknown.emplace_back(from + (whole[n].pose.centroid - from) * step / steps);
  }
  return reference;
}

bool isNearAny(const std::vector<Vec3>& places, const Vec3& point) {
  constexpr double kReach = 25;
  return std::ranges::any_of(places, [&](const Vec3& place) { return (place - point).norm() < kReach; });
}

}  // namespace endplate
