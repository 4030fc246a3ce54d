#include "core/simulation/shapes/primitives.h"

namespace endplate {
namespace {

using Floats3 = Eigen::Array3f;

float square(float value) { return value * value; }

/// Exact on the surface and to first order beside it, which is all that a mask or a cortex needs.
float ellipsoidDistance(float x, float y, float z, const Floats3& radii) {
  const float u = x / radii.x();
  const float v = y / radii.y();
  const float w = z / radii.z();
  const float level = std::sqrt(square(u) + square(v) + square(w));
  const float slope = std::sqrt(square(u / radii.x()) + square(v / radii.y()) + square(w / radii.z()));
  return slope > 1e-6F ? level * (level - 1) / slope : -radii.minCoeff();
}

/// The distance to the overlap of two shapes that meet at a right angle, with the edge rounded.
float roundedEdge(float a, float b, float rounding) {
  const float outside =
      std::sqrt(square(std::max(a + rounding, 0.0F)) + square(std::max(b + rounding, 0.0F)));
  return outside + std::min(std::max(a, b) + rounding, 0.0F) - rounding;
}

Eigen::AlignedBox3d boxOfRadii(const Vec3& radii) { return {-radii, radii}; }

}  // namespace

Primitive limb(const LimbEnd& from, const LimbEnd& to, const Vec3& up, double flare) {
  const auto radiiOf = [](const LimbEnd& end) -> Floats3 {
    return Vec3(std::min(end.narrow, end.tall), end.narrow, end.tall).cast<float>();
  };
  const Floats3 first = radiiOf(from);
  const Floats3 last = radiiOf(to);
  const auto half = static_cast<float>((to.centre - from.centre).norm() / 2);
  const Vec3 widest = first.max(last).cast<double>() * (1 + flare);
  return {.frame = {.origin = (from.centre + to.centre) / 2, .axes = axesFrom(to.centre - from.centre, up)},
          .bounds = boxOfRadii(widest + Vec3(half, 0, 0)),
          .distance = [=, widening = static_cast<float>(flare)](float x, float y, float z) {
            const float along = std::clamp(x / half, -1.0F, 1.0F);
            const Floats3 radii =
                (first + (last - first) * ((along + 1) / 2)) * (1 + (widening * square(along)));
            return ellipsoidDistance(x - (along * half), y, z, radii);
          }};
}

Primitive capsule(const Vec3& from, const Vec3& to, double radius) {
  return limb({.centre = from, .narrow = radius, .tall = radius},
              {.centre = to, .narrow = radius, .tall = radius}, (to - from).unitOrthogonal());
}

Primitive ellipsoid(const Frame& frame, const Vec3& radii) {
  return {.frame = frame,
          .bounds = boxOfRadii(radii),
          .distance = [size = Floats3(radii.cast<float>())](float x, float y, float z) {
            return ellipsoidDistance(x, y, z, size);
          }};
}

Primitive roundedBox(const Frame& frame, const Vec3& size, double rounding) {
  return {.frame = frame,
          .bounds = boxOfRadii(size / 2),
          .distance = [half = Floats3(size.cast<float>() / 2), radius = static_cast<float>(rounding)](
                          float x, float y, float z) {
            return roundedEdge(roundedEdge(std::abs(x) - half.x(), std::abs(y) - half.y(), radius),
                               std::abs(z) - half.z(), radius);
          }};
}

Primitive drum(const Frame& frame, const Drum& shape) {
  const Vec3 radii(shape.width / 2, shape.depth / 2, shape.meanHeight() / 2);
  const auto wedge = static_cast<float>((shape.posteriorHeight - shape.anteriorHeight) / 4);
  return {.frame = frame,
          .bounds = boxOfRadii(radii * 1.1 + Vec3(0, 0, std::abs(wedge))),
          .distance = [half = Floats3(radii.cast<float>()), wedge, hollow = static_cast<float>(shape.hollow),
                       waist = static_cast<float>(shape.waist),
                       taper = static_cast<float>(shape.taper)](float x, float y, float z) {
            const float back = std::clamp(y / half.y(), -1.0F, 1.0F);
            const float rimHeight = half.z() + (wedge * back);
            const float pinch = waist * std::max(1 - square(z / rimHeight), 0.0F);
            const float u = x / (half.x() * (1 - pinch) * (1 + (taper * std::min(back, 0.3F))));
            const float v = y / (half.y() * (1 - (pinch * (y > 0 ? 0.35F : 0.7F))));
            // An ellipse in front, and squarer behind, where the wall of the canal is flat.
            const float round = square(u) + square(v);
            const float corner = (y > 0 ? 1.5F : 0.3F) * square(u * v);
            const float level = std::sqrt(std::sqrt(square(round) - corner));
            const float radius =
                std::sqrt((square(x) + square(y) + 1e-3F) / (round + (1e-3F / square(half.y()))));
            const float endplate = rimHeight - (hollow * std::max(1 - square(level / 0.85F), 0.0F));
            return roundedEdge((level - 1) * radius, std::abs(z) - endplate, std::min(half.z() / 8, 1.2F));
          }};
}

Primitive tube(const std::vector<TubeSection>& sections) {
  Eigen::AlignedBox3d bounds;
  for (const auto& [centre, radiusX, radiusY] : sections) {
    bounds.extend(centre - Vec3(radiusX, radiusY, 0)).extend(centre + Vec3(radiusX, radiusY, 0));
  }
  // One section for each millimetre, so that no voxel has to search for its own.
  const double top = sections.front().centre.z();
  std::vector<Eigen::Array4f> table;
  const auto entryOf = [](const TubeSection& section) {
    return Eigen::Array4d(section.centre.x(), section.centre.y(), section.radiusX, section.radiusY);
  };
  for (std::size_t n = 1; n < sections.size(); ++n) {
    const TubeSection& upper = sections[n - 1];
    const TubeSection& lower = sections[n];
    while (top - static_cast<double>(table.size()) > lower.centre.z()) {
      const double share = (top - static_cast<double>(table.size()) - upper.centre.z()) /
                           (lower.centre.z() - upper.centre.z());
      table.emplace_back((entryOf(upper) * (1 - share) + entryOf(lower) * share).cast<float>());
    }
  }
  return {.bounds = bounds,
          .distance = [table = std::move(table), start = static_cast<float>(top)](float x, float y, float z) {
            const float down = std::clamp(start - z, 0.0F, static_cast<float>(table.size() - 1));
            const Eigen::Array4f& section = table[static_cast<std::size_t>(down)];
            const float level =
                std::sqrt(square((x - section[0]) / section[2]) + square((y - section[1]) / section[3]));
            const float across = (level - 1) * std::min(section[2], section[3]);
            const float beyond = std::abs(start - z - down);
            return beyond > 0 ? std::max(across, beyond) : across;
          }};
}

}  // namespace endplate
