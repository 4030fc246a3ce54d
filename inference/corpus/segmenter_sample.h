#pragma once

#include "inference/corpus/view.h"
#include "inference/model/description.h"

namespace endplate {

struct SegmenterSample {
  View view;
  const Vertebra* vertebra = nullptr;  ///< Null for a crop with no mask to learn.
  std::optional<int> look;             ///< Empty for a crop that is centred on no vertebral body.
  /// If the vertebra is to be worn by age, the masks of its neighbours, which wear with it.
  std::vector<const Mask*> wornWith;
};

/// Cuts crops as prediction does, around a pose that is as wrong as a detector's may be.
class SegmenterSampler {
 public:
  SegmenterSampler(const std::vector<TrainingCase>& cases, SegmenterShape shape);

  SegmenterSample draw(Draws& draws) const;

 private:
  const std::vector<TrainingCase>& cases_;
  CasePicker picker_;
  SegmenterShape shape_;
};

}  // namespace endplate
