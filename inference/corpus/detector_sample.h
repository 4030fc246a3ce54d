#pragma once

#include "inference/corpus/view.h"
#include "inference/model/detector_layout.h"

namespace endplate {

/// A cube of this many voxels a side, which at 2 mm is the field of a C-arm.
inline constexpr int kDetectorSampleSize = 80;

struct DetectorSample {
  /// A cell inside a vertebral body.
  struct Hit {
    int cell;
    Cell::Values target;
    int look;
    float poseWeight;
    float lookWeight;
  };

  static constexpr float kIgnored = -1;

  View view;
  std::vector<float> objects;  ///< For each cell 1, 0 or kIgnored.
  std::vector<Hit> hits;
};

class DetectorSampler {
 public:
  DetectorSampler(const std::vector<TrainingCase>& cases, const DetectorShape& shape);

  DetectorSample draw(Draws& draws) const;

 private:
  View drawView(Draws& draws) const;
  void markTargets(DetectorSample& sample) const;

  const std::vector<TrainingCase>& cases_;
  CasePicker picker_;
  double spacing_;
  std::vector<Cell> cells_;
};

}  // namespace endplate
