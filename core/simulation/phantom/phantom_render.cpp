#include "core/execution/parallel.h"
#include "core/simulation/phantom/phantom.h"
#include "core/simulation/random.h"

namespace endplate {
namespace {

constexpr float kAirHu = -1000;
/// Steep, since a low score reads as unsure and these masks are exact. It saturates one cell's diagonal from
/// the surface, which is within the reach of a solid.
constexpr float kScorePerMillimetre = 96;

Grid gridOver(const Eigen::AlignedBox3d& box, const Mat3& axes, double spacing) {
  const Index3 size = (box.sizes() / spacing).array().ceil().cast<int>() + 1;
  return Grid::centredOn(axes * box.center(), size, Vec3::Constant(spacing), axes);
}

const Solid& solidOf(const Phantom& phantom, Level level) {
  return std::ranges::find(phantom.parts, labelOf(level), &PhantomPart::label)->solid;
}

/// Smooth mottling between -1 and 1, fixed in patient space.
float marrowTexture(const Vec3& point) {
  const Eigen::Vector3f p = point.cast<float>();
  return std::sin((0.9F * p.x()) + (2 * std::sin(0.43F * p.z()))) *
         std::sin((0.8F * p.y()) + (2 * std::sin(0.37F * p.x())));
}

void paintHu(const PhantomPart& part, const Grid& grid, int k, std::vector<float>& slice) {
  const auto edge = std::min(static_cast<float>(1.5 * grid.spacing.mean()), 2 * kSolidReach);
  const auto inner = static_cast<float>(part.hu);
  const auto cortex = static_cast<float>(part.cortexHu);
  const auto thickness = static_cast<float>(part.cortexThickness);
  part.solid.forEachNear(grid, k, [&](int i, int j, float distance) {
    const float share = coverage(distance, edge);
    float& hu = slice[grid.offset(i, j, 0)];
    hu += share * ((thickness > 0 ? cortex : inner) - hu);
    if (const float marrow = coverage(distance + thickness, edge); thickness > 0 && marrow > 0) {
      hu += marrow * (inner - cortex + (25 * marrowTexture(grid.toWorld(Vec3(i, j, k)))));
    }
  });
}

Mask maskOf(const Solid& solid, const Pose& pose) {
  const double spacing = std::clamp(pose.bodySize.y() / 45, 0.45, 0.75);
  Mask mask(gridOver(solid.bounds(pose.axes), pose.axes, spacing), kMaskOutside);
  for (int k = 0; k < mask.grid().size.z(); ++k) {
    solid.forEachNear(mask.grid(), k, [&](int i, int j, float distance) {
      const float score =
          std::clamp<float>(std::ceil(-distance * kScorePerMillimetre), kMaskOutside, kMaskInside);
      mask(i, j, k) = static_cast<std::int8_t>(score);
    });
  }
  return mask;
}

}  // namespace

Grid gridAround(const Phantom& phantom, double spacing) {
  Eigen::AlignedBox3d box;
  for (const PhantomVertebra& vertebra : phantom.vertebrae) {
    box.extend(solidOf(phantom, vertebra.level).bounds(Mat3::Identity()));
  }
  const Vec3 margin(20, 15, 4);
  return gridOver({box.min() - margin, box.max() + margin}, Mat3::Identity(), spacing);
}

LabelImage renderLabels(const Phantom& phantom, const Grid& grid) {
  LabelImage labels(grid, 0);
  parallelFor(grid.size.z(), [&](int k) {
    for (const PhantomPart& part : phantom.parts) {
      part.solid.forEachNear(grid, k, [&](int i, int j, float distance) {
        if (distance < 0) labels(i, j, k) = static_cast<std::uint8_t>(part.label);
      });
    }
  });
  return labels;
}

Volume renderCt(const Phantom& phantom, const Grid& grid) {
  Image<std::int16_t> ct(grid);
  const auto noise = static_cast<float>(phantom.spec.noiseHu);
  parallelFor(grid.size.z(), [&](int k) {
    std::vector<float> slice(grid.offset(0, 0, 1), kAirHu);
    for (const PhantomPart& part : phantom.parts) paintHu(part, grid, k, slice);
    Random random(phantom.spec.seed, 5000 + k);
    std::ranges::transform(slice, &ct(0, 0, k), [&](float hu) {
      return static_cast<std::int16_t>(std::lrint(hu + (noise * random.normal())));
    });
  });
  return {.image = std::move(ct)};
}

Spine trueSpine(const Phantom& phantom) {
  Spine spine;
  spine.vertebrae.resize(phantom.vertebrae.size());
  parallelFor(static_cast<int>(phantom.vertebrae.size()), [&](int n) {
    const PhantomVertebra& truth = phantom.vertebrae[n];
    spine.vertebrae[n] = {.id = n + 1,
                          .pose = truth.pose,
                          .level = truth.level,
                          .levelSource = LevelSource::Confirmed,
                          .mask = std::make_shared<Mask>(maskOf(solidOf(phantom, truth.level), truth.pose))};
  });
  return spine;
}

}  // namespace endplate
