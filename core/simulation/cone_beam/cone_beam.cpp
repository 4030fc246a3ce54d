#include "core/simulation/cone_beam/cone_beam.h"

#include <atomic>
#include <stdexcept>

#include "core/execution/parallel.h"

namespace endplate {
namespace {

/// Empty if none of it is in the field.
std::optional<Vertebra> seenFrom(const Frame& cube, Vertebra vertebra) {
  Pose& pose = vertebra.pose;
  pose.centroid = cube.toLocal(pose.centroid);
  pose.canalCentre = cube.toLocal(pose.canalCentre);
  pose.axes = cube.axes.transpose() * pose.axes;
  if (!vertebra.mask) return isInField(pose.centroid) ? std::optional(vertebra) : std::nullopt;
  if (pose.centroid.norm() > 1.5 * kCubeSize) return std::nullopt;

  Grid grid = vertebra.mask->grid();
  grid.origin = cube.toLocal(grid.origin);
  grid.direction = cube.axes.transpose() * grid.direction;
  Mask mask(grid);
  std::ranges::copy(vertebra.mask->voxels(), mask.data());
  bool seen = false;
  bool cutOff = false;
  forEachVoxel(grid, [&](int i, int j, int k) {
    if (mask(i, j, k) > 0) (isInField(grid.toWorld(Vec3(i, j, k))) ? seen : cutOff) = true;
  });
  if (!seen) return std::nullopt;
  if (cutOff) vertebra.flags.insert(VertebraFlag::CutOff);
  vertebra.mask = std::make_shared<Mask>(std::move(mask));
  return vertebra;
}

}  // namespace

bool isInField(const Vec3& point) {
  return point.head<2>().norm() < kFieldRadius && std::abs(point.z()) < kCubeSize / 2;
}

ConeBeamSpec randomConeBeamSpec(const Frame& cube, int voxels, std::uint64_t seed) {
  Random random(seed);
  ConeBeamSpec spec{.cube = cube, .voxels = voxels, .seed = seed};
  if (random.chance(0.55)) {
    spec.implants = {.levels = 2 + random.below(3),
                     .rods = random.chance(0.65),
                     .cage = random.chance(0.3),
                     .alloy = random.chance(0.15) ? Alloy::Steel : Alloy::Titanium};
  }
  spec.implants.plate = random.chance(0.08);
  spec.exposure = {.photons = 3e5 * std::pow(20, random.uniform()),
                   .scatter = 0.02 * std::pow(12, random.uniform())};
  spec.reconstruction = {.extrapolation = random.uniform(0.05, 0.42), .padCorners = random.chance(0.6)};
  if (random.chance(0.3)) spec.reconstruction.ceilingHu = random.uniform(3000, 5000);
  if (random.chance(0.6)) {
    spec.reconstruction.gain = random.uniform(0.4, 1.6);
    spec.reconstruction.offset = spec.reconstruction.gain * random.uniform(-200, 1200);
  }
  return spec;
}

ConeBeamScan simulateConeBeam(const Volume& ct, const Spine& spine, const ConeBeamSpec& spec,
                              const Work& work) {
  if (spec.voxels < kFewestConeBeamVoxels || spec.voxels > kMostConeBeamVoxels) {
    throw std::invalid_argument("A cone-beam scan has 32 to 512 voxels along each edge.");
  }
  ConeBeamScan scan;
  for (const Vertebra& vertebra : spine.vertebrae) {
    if (auto seen = seenFrom(spec.cube, vertebra)) scan.spine.vertebrae.push_back(std::move(*seen));
  }
  scan.implants = placeImplants(scan.spine, spec.implants, spec.seed);
  for (Vertebra& vertebra : scan.spine.vertebrae) {
    if (scan.implants.vertebraIds.contains(vertebra.id)) vertebra.flags.insert(VertebraFlag::Metal);
  }

  const Orbit orbit(spec.voxels, Random(spec.seed, 2).uniform(0, 2 * std::numbers::pi));
  const Patient patient = patientFrom(ct, spine, spec.cube, orbit.pixel);
  std::vector<Projection> views(orbit.views);
  std::atomic<int> done = 0;
  parallelFor(orbit.views, [&](int view) {
    Random random(spec.seed, 100 + view);
    const PathLengths paths = project(patient, scan.implants.pieces, orbit, view);
    views[view] = filtered(measure(paths, spec.implants.alloy, spec.exposure, orbit, random), orbit, view,
                           spec.reconstruction);
    work.report(0.5 * ++done / orbit.views);
  });
  scan.volume.image = backProject(views, orbit, spec.reconstruction, work.part(0.5, 1));
  return scan;
}

}  // namespace endplate
