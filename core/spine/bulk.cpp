#include "core/spine/bulk.h"

#include "core/spine/occupancy.h"

namespace endplate {

Bulk bulkOf(const Mask& mask) {
  const Occupancy shape(mask, 5);
  const Image<float>& shares = shape.image();
  Bulk bulk;
  double thickness = 0;
  forEachVoxel(shares.grid(), [&](int i, int j, int k) {
    const double share = shares(i, j, k);
    bulk.volume += share;
    bulk.centreOfMass += share * Vec3(i, j, k);
    thickness += std::pow(share, 8);
    bulk.thickest += std::pow(share, 8) * Vec3(i, j, k);
  });
  return {.centreOfMass = shares.grid().toWorld(bulk.centreOfMass / bulk.volume),
          .thickest = shares.grid().toWorld(bulk.thickest / thickness),
          .volume = bulk.volume * shares.grid().spacing.prod()};
}

double shareInside(const Mask& mask, const std::function<bool(const Vec3&)>& region) {
  double all = 0;
  double inside = 0;
  forEachVoxel(mask.grid(), [&](int i, int j, int k) {
    if (mask(i, j, k) <= 0) return;
    ++all;
    if (region(mask.grid().toWorld(Vec3(i, j, k)))) ++inside;
  });
  return inside / std::max(all, 1.0);
}

}  // namespace endplate
