#pragma once

#include "inference/corpus/view.h"
#include "inference/model/description.h"

namespace endplate {

/// A sample for a network that finds vertebrae: a cube of some case, and what is in it. Positions are the
/// sample's own.
struct Scene {
  struct Body {
    Pose pose;
    int look = 0;
    bool visible = false;        ///< Whether the sample shows its centroid.
    const Mask* mask = nullptr;  ///< In the case's space. Null for the sacrum.
  };

  View view;
  Grid grid;
  std::vector<Body> bodies;
  std::vector<Vec3> unknown;
  bool rendered = false;
};

/// In a target, this marks what nothing is learnt from.
inline constexpr float kIgnored = -1;

class SceneSampler {
 public:
  SceneSampler(const std::vector<TrainingCase>& cases, const Sight& sight);

  /// With probability `turned` the patient lies any way at all, and otherwise about upright.
  Scene draw(Draws& draws, double turned) const;

 private:
  View drawView(Draws& draws, double turned) const;

  const std::vector<TrainingCase>& cases_;
  CasePicker picker_;
  Grid grid_;
};

}  // namespace endplate
