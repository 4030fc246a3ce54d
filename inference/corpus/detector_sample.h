#pragma once

#include "inference/corpus/view.h"
#include "inference/model/detector_layout.h"

namespace endplate {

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

  /// `seen` is the number of samples drawn before. Patients lie upright at first, which is learnt sooner.
  DetectorSample draw(Draws& draws, double seen) const;

 private:
  View drawView(Draws& draws, double seen) const;
  void markTargets(DetectorSample& sample) const;

  const std::vector<TrainingCase>& cases_;
  CasePicker picker_;
  double spacing_;
  int window_;
  std::vector<Cell> cells_;
};

}  // namespace endplate
