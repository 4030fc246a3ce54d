#pragma once

#include "inference/pipeline/analysis.h"

namespace endplate {

/// A way in which the same patient could have been scanned, with tags that do not tell.
struct Disturbance {
  std::string name;
  Mat3 turn = Mat3::Identity();
  float gain = 1;
  float offset = 0;
};

std::vector<Disturbance> usualDisturbances();

struct Stability {
  int compared = 0;
  int lost = 0;
  int gained = 0;
  std::vector<double> planeChanges;  ///< For each vertebra, the mean of its three planes in degrees.
};

/// Resamples the turned scan onto an axial grid, analyses it, and compares with the undisturbed result.
/// Vertebrae whose body the scan cuts are left out.
Stability stabilityOf(const Volume& scan, const Spine& undisturbed, const Disturbance& disturbance,
                      const Model& model, const Work& work = {});

}  // namespace endplate
