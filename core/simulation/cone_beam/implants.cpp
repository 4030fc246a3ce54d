#include "core/simulation/cone_beam/implants.h"

#include <span>

#include "core/simulation/random.h"
#include "core/spine/measures.h"

namespace endplate {
namespace {

/// Sizes of heads and rods are those of a lumbar system times this.
double systemScale(const Vertebra& vertebra) { return vertebra.region() == Region::Cervical ? 0.68 : 1; }

Vec3 jitter(Random& random, double deviation) {
  Vec3 offset;
  for (double& value : offset) value = deviation * random.normal();
  return offset;
}

std::optional<Screw> aimScrew(const Vertebra& vertebra, Side side, bool badly, Random& random) {
  const auto pedicle = pedicleOf(vertebra, side);
  if (!pedicle || pedicle->width() < 2.5) return std::nullopt;
  const VertebraFrame frame(vertebra);
  const Vec3& body = vertebra.pose.bodySize;
  const double sign = signOf(side);
  const Vec3 isthmus = frame.toLocal(pedicle->centre());
  const double inward = random.uniform(0.12, 0.22);
  Vec3 target(sign * inward * body.x(), -0.3 * body.y(), random.uniform(0, 0.8) * isthmus.z());
  const Vec3 ideal = (target - isthmus).normalized();
  const double behind = std::clamp(frame.lengthInBone(isthmus, -ideal), 8.0, 20.0) + random.uniform(1, 5);
  const double toFront = std::max(frame.lengthInBone(isthmus, ideal), 0.8 * body.y());
  double ahead = toFront * random.uniform(0.68, 0.88);

  Vec3 through = isthmus + jitter(random, 0.25);
  if (badly) {
    const double error = random.uniform(2, 7) * systemScale(vertebra);
    const int kind = random.below(6);
    const Vec3 shift = error * (kind < 4 ? Vec3(random.sign(), 0, 0) : Vec3(0, 0, 1.4 * random.sign()));
    if (kind == 5) {
      ahead = toFront + error;
    } else {
      through += shift;
      target += shift * random.uniform(0, 1.3);
    }
  }
  const Vec3 axis = (target - through).normalized();
  return Screw{.tip = frame.toWorld(through + axis * ahead),
               .head = frame.toWorld(through - axis * behind),
               .diameter = std::clamp(std::round(2 * random.uniform(0.6, 0.85) * pedicle->width()) / 2,
                                      systemScale(vertebra) < 1 ? 3.5 : 4.0, 7.5),
               .vertebraId = vertebra.id,
               .side = side};
}

/// A core with rings for a thread, and a head that swivels. Returns where a rod would lie in the head.
Vec3 addScrew(const Screw& screw, double scale, Random& random, std::vector<MetalPiece>& pieces) {
  const double radius = screw.diameter / 2;
  const double core = radius * random.uniform(0.68, 0.82);
  const double pitch = random.uniform(0.38, 0.48) * screw.diameter;
  const auto at = [&](double fromTip) -> Vec3 { return screw.tip - screw.axis() * fromTip; };
  const double cone = 0.6 * screw.diameter;
  for (int n = 0; n < 3; ++n) {
    pieces.push_back(MetalPiece::cylinder(at(cone * n / 3), at(cone * (n + 1) / 3),
                                          std::lerp(0.4 * radius, core, (n + 0.5) / 3)));
  }
  pieces.push_back(MetalPiece::cylinder(at(cone), screw.head, core));
  for (int turn = 0; cone + ((turn + 1) * pitch) < screw.length(); ++turn) {
    pieces.push_back(
        MetalPiece::cylinder(at(cone + (turn * pitch)), at(cone + ((turn + 0.35) * pitch)), radius, core));
  }
  const Vec3 out = (jitter(random, 0.13) - screw.axis()).normalized() * scale;
  pieces.push_back(MetalPiece::cylinder(screw.head, screw.head + out * 6, 4.4 * scale));
  pieces.push_back(MetalPiece::cylinder(screw.head + out, screw.head + out * 15, 6.5 * scale, 4.4 * scale));
  return screw.head + out * 9;
}

void addRod(std::vector<Vec3> seats, double radius, Random& random, std::vector<MetalPiece>& pieces) {
  if (seats.size() < 2) return;
  seats.front() += (seats.front() - seats[1]).normalized() * random.uniform(8, 16);
  seats.back() += (seats.back() - seats[seats.size() - 2]).normalized() * random.uniform(8, 16);
  for (std::size_t n = 1; n < seats.size(); ++n)
    pieces.push_back(MetalPiece::cylinder(seats[n - 1], seats[n], radius));
}

void addFixation(std::span<const Vertebra* const> fixed, const ImplantPlan& plan, Random& random,
                 Implants& implants) {
  std::array<std::vector<Vec3>, 2> seats;
  for (const Vertebra* vertebra : fixed) {
    for (const Side side : {Side::Left, Side::Right}) {
      auto screw = aimScrew(*vertebra, side, random.chance(plan.misplaced), random);
      if (!screw) continue;
      screw->breach = breachOf(*screw, *vertebra);
      screw->grade = gradeOf(screw->breach->depth);
      seats[side == Side::Left ? 0 : 1].push_back(
          addScrew(*screw, systemScale(*vertebra), random, implants.pieces));
      implants.screws.push_back(*screw);
      implants.vertebraIds.insert(vertebra->id);
    }
  }
  if (!plan.rods || fixed.empty()) return;
  const double radius = 2.75 * systemScale(*fixed.front());
  for (const auto& row : seats) addRod(row, radius, random, implants.pieces);
  if (seats[0].size() > 1 && seats[1].size() > 1 && random.chance(0.25)) {
    implants.pieces.push_back(
        MetalPiece::cylinder((seats[0][0] + seats[0][1]) / 2, (seats[1][0] + seats[1][1]) / 2, 0.7 * radius));
  }
}

Frame discFrame(const Pose& upper, const Pose& lower) {
  const Vec3 top = upper.centroid - upper.superior() * upper.bodySize.z() / 2;
  const Vec3 bottom = lower.centroid + lower.superior() * lower.bodySize.z() / 2;
  return {.origin = (top + bottom) / 2,
          .axes = axesFrom(upper.left() + lower.left(), upper.superior() + lower.superior())};
}

/// Four walls around a window for the graft.
void addCage(const Pose& upper, const Pose& lower, Random& random, std::vector<MetalPiece>& pieces) {
  Frame frame = discFrame(upper, lower);
  frame.origin +=
      frame.axes * jitter(random, 0.06).cwiseProduct(Vec3(upper.bodySize.x(), upper.bodySize.y(), 0));
  frame.axes *= rotationAbout(Vec3::UnitZ(), random.uniform(-60, 60));
  const double gap =
      (upper.centroid - lower.centroid).norm() - ((upper.bodySize.z() + lower.bodySize.z()) / 2);
  const Vec3 half(0.3 * upper.bodySize.x(), random.uniform(0.15, 0.28) * upper.bodySize.y(),
                  std::clamp(gap + 1, 4.0, 14.0) / 2);
  const double wall = random.uniform(0.5, 1.1);
  for (const double sign : {1, -1}) {
    pieces.push_back({.frame = {frame.toWorld(Vec3(0, sign * half.y(), 0)), frame.axes},
                      .halfSize = Vec3(half.x(), wall, half.z())});
    pieces.push_back({.frame = {frame.toWorld(Vec3(sign * (half.x() + wall), 0, 0)), frame.axes},
                      .halfSize = Vec3(wall, half.y(), half.z())});
  }
}

/// How far a screw can be driven before it would come near one of the pedicle screws.
double clearLength(const Vec3& start, const Vec3& direction, double wanted,
                   const std::vector<Screw>& screws) {
  for (int length = 1; length < wanted; ++length) {
    const Vec3 point = start + direction * length;
    const auto isNear = [&](const Screw& screw) {
      const double along = std::clamp((point - screw.head).dot(screw.axis()), 0.0, screw.length());
      return (screw.head + screw.axis() * along - point).norm() < (screw.diameter / 2) + 4;
    };
    if (std::ranges::any_of(screws, isNear)) return length;
  }
  return wanted;
}

/// A plate across the front of a disc, with two short screws into each body.
void addPlate(const Pose& upper, const Pose& lower, Random& random, Implants& implants) {
  std::vector<MetalPiece>& pieces = implants.pieces;
  const auto front = [](const Pose& pose) -> Vec3 {
    return pose.centroid - pose.posterior() * ((pose.bodySize.y() / 2) + 1.5);
  };
  const Vec3 shift = upper.left() * 0.08 * upper.bodySize.x() * random.normal();
  const Vec3 along = front(upper) - front(lower);
  const double halfWidth = std::min(0.35 * upper.bodySize.x(), 11.0);
  pieces.push_back(
      {.frame = {(front(upper) + front(lower)) / 2 + shift, axesFrom(upper.left() + lower.left(), along)},
       .halfSize = Vec3(halfWidth, 1.1, (along.norm() / 2) + 4)});
  for (const Pose* pose : {&upper, &lower}) {
    for (const double sign : {1, -1}) {
      const Vec3 start = front(*pose) + shift + pose->left() * sign * 0.55 * halfWidth;
      const Vec3 inward = (pose->posterior() + jitter(random, 0.08)).normalized();
      const double length = clearLength(start, inward, 0.8 * pose->bodySize.y(), implants.screws);
      pieces.push_back(MetalPiece::cylinder(start, start + inward * length, 0.22 * halfWidth));
    }
  }
}

/// The `count` neighbours whose middle lies nearest to the origin.
std::span<const Vertebra* const> centralRun(std::span<const Vertebra* const> vertebrae, std::size_t count) {
  while (vertebrae.size() > count) {
    const bool dropFirst = vertebrae.front()->pose.centroid.norm() > vertebrae.back()->pose.centroid.norm();
    vertebrae = vertebrae.subspan(dropFirst ? 1 : 0, vertebrae.size() - 1);
  }
  return vertebrae;
}

}  // namespace

Implants placeImplants(const Spine& spine, const ImplantPlan& plan, std::uint64_t seed) {
  std::vector<const Vertebra*> usable;
  for (const Vertebra& vertebra : spine.vertebrae) {
    if (vertebra.mask && vertebra.level != Level::C1 && !vertebra.flags.contains(VertebraFlag::Doubtful))
      usable.push_back(&vertebra);
  }
  Random random(seed, 1);
  Implants implants;
  addFixation(centralRun(usable, std::max(plan.levels, 0)), plan, random, implants);
  if (const auto pair = centralRun(usable, 2); pair.size() == 2 && (plan.cage || plan.plate)) {
    if (plan.cage) addCage(pair[0]->pose, pair[1]->pose, random, implants.pieces);
    if (plan.plate) addPlate(pair[0]->pose, pair[1]->pose, random, implants);
    implants.vertebraIds.insert({pair[0]->id, pair[1]->id});
  }
  return implants;
}

}  // namespace endplate
