#pragma once

#include <map>

#include "core/spine/spine.h"

namespace endplate {

/// One vertebra that was found, against its reference. Lengths are in millimetres and angles in degrees;
/// triples are in the order sagittal, coronal, axial.
struct VertebraScore {
  int id = 0;               ///< The found one's.
  Level level = Level::L1;  ///< The reference's.
  Level foundLevel = Level::L1;
  bool levelKnown = false;
  double confidence = 0;
  double centreError = 0;
  Vec3 planeDistances = Vec3::Zero();
  Vec3 planeAngles = Vec3::Zero();
  double detectionRate = 0;  ///< The share of the reference mask inside the first crop.
  double dice = 0;
  double iou = 0;
  double hausdorff = 0;
  double surfaceDistance = 0;  ///< The mean, both ways.
  double pixelAccuracy = 0;    ///< Over the whole scan.
};

struct ScanScore {
  std::vector<VertebraScore> found;
  std::vector<Level> missed;
  std::vector<Level> falseOnes;  ///< The levels that they were given.
};

/// Scores the whole vertebrae of `labels`, as core/spine/reference.h defines them, on the labels' grid.
ScanScore scoreScan(const Spine& predicted, const LabelImage& labels,
                    const std::map<int, Grid>& firstCrops = {});

Vec3 planeAnglesBetween(const Mat3& axes, const Mat3& otherAxes);

}  // namespace endplate
