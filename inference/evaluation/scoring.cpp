#include "inference/evaluation/scoring.h"

#include <numeric>
#include <utility>

#include "core/execution/parallel.h"
#include "core/spine/bulk.h"
#include "core/spine/pose_from_mask.h"
#include "core/spine/reference.h"
#include "inference/pipeline/chain.h"

namespace endplate {
namespace {

/// One label's voxels. Points are along the grid's own axes, and come in order of z.
struct Shape {
  double voxels = 0;
  std::vector<Vec3> surface;
};

Shape shapeOf(const LabelImage& labels, std::uint8_t label, const IndexBox& box) {
  const Grid& grid = labels.grid();
  Shape shape;
  forEachVoxel(box, [&](int i, int j, int k) {
    if (labels(i, j, k) != label) return;
    ++shape.voxels;
    for (int side = 0; side < 6; ++side) {
      const Index3 next = Index3(i, j, k) + Index3::Unit(side / 2) * (side % 2 == 0 ? 1 : -1);
      if ((next.array() < 0).any() || (next.array() >= grid.size.array()).any() ||
          labels(next.x(), next.y(), next.z()) != label) {
        shape.surface.emplace_back(grid.spacing.cwiseProduct(Vec3(i, j, k)));
        return;
      }
    }
  });
  return shape;
}

void appendDistances(const std::vector<Vec3>& from, const std::vector<Vec3>& to,
                     std::vector<double>& distances) {
  for (const Vec3& point : from) {
    double nearest = std::numeric_limits<double>::infinity();
    const auto sweep = [&](auto other, const auto& end) {
      for (; other != end && std::pow(other->z() - point.z(), 2) < nearest; ++other) {
        nearest = std::min(nearest, (*other - point).squaredNorm());
      }
    };
    const auto level =
        std::ranges::lower_bound(to, point.z(), {}, [](const Vec3& other) { return other.z(); });
    sweep(level, to.end());
    sweep(std::make_reverse_iterator(level), to.rend());
    distances.push_back(std::sqrt(nearest));
  }
}

void scoreMask(VertebraScore& score, const Vertebra& truth, const LabelImage& labels, const Vertebra& found,
               const LabelImage& merged, std::uint8_t foundLabel) {
  const IndexBox box = overlap(labels.grid(), truth.mask->grid());
  const Shape wanted = shapeOf(labels, labelOf(truth.level), box);
  const Shape got =
      shapeOf(merged, foundLabel, found.mask ? overlap(merged.grid(), found.mask->grid()) : IndexBox{});
  double shared = 0;
  forEachVoxel(box, [&](int i, int j, int k) {
    shared += std::cmp_equal(labels(i, j, k), labelOf(truth.level)) && merged(i, j, k) == foundLabel ? 1 : 0;
  });
  const double both = wanted.voxels + got.voxels;
  score.dice = 2 * shared / both;
  score.iou = shared / (both - shared);
  score.pixelAccuracy = 1 - ((both - (2 * shared)) / static_cast<double>(labels.grid().voxelCount()));
  std::vector<double> distances;
  appendDistances(wanted.surface, got.surface, distances);
  appendDistances(got.surface, wanted.surface, distances);
  score.hausdorff = std::ranges::max(distances);
  score.surfaceDistance =
      std::reduce(distances.begin(), distances.end()) / static_cast<double>(distances.size());
}

}  // namespace

Vec3 planeAnglesBetween(const Mat3& axes, const Mat3& otherAxes) {
  return {degreesBetween(axes.col(0), otherAxes.col(0)), degreesBetween(axes.col(1), otherAxes.col(1)),
          degreesBetween(axes.col(2), otherAxes.col(2))};
}

ScanScore scoreScan(const Spine& predicted, const LabelImage& labels, const std::map<int, Grid>& firstCrops) {
  const Reference reference = referenceOf(spineFromLabels(labels));
  ScanScore score;
  std::vector<std::pair<const Vertebra*, const Vertebra*>> pairs;
  std::set<const Vertebra*> matched;
  for (const Vertebra& truth : reference.whole) {
    const Vertebra* found = counterpartOf(truth.pose, predicted.vertebrae);
    if (found != nullptr && matched.insert(found).second) {
      pairs.emplace_back(&truth, found);
    } else {
      score.missed.push_back(truth.level);
    }
  }
  for (const Vertebra& found : predicted.vertebrae) {
    if (!matched.contains(&found) && !isNearAny(reference.unknown, found.pose.centroid))
      score.falseOnes.push_back(found.level);
  }

  const LabelImage merged = mergeMasks(predicted, labels.grid());
  const std::vector<int> foundLabels = exportLabels(predicted);
  score.found.resize(pairs.size());
  parallelFor(static_cast<int>(pairs.size()), [&](int n) {
    const auto [truth, found] = pairs[n];
    const Vec3 error = found->pose.centroid - truth->pose.centroid;
    score.found[n] = {.id = found->id,
                      .level = truth->level,
                      .foundLevel = found->level,
                      .levelKnown = found->levelSource != LevelSource::Guess,
                      .confidence = found->confidence,
                      .centreError = error.norm(),
                      .planeDistances = (truth->pose.axes.transpose() * error).cwiseAbs(),
                      .planeAngles = planeAnglesBetween(truth->pose.axes, found->pose.axes)};
    if (firstCrops.contains(found->id))
      score.found[n].detectionRate =
          shareInside(*truth->mask, std::bind_front(&Grid::contains, firstCrops.at(found->id)));
    scoreMask(score.found[n], *truth, labels, *found, merged,
              foundLabels[found - predicted.vertebrae.data()]);
  });
  return score;
}

}  // namespace endplate
