#pragma once

#include "core/simulation/cone_beam/cone_beam.h"

namespace endplate {

/// A random scan around one of the spine's vertebrae, with screws in up to four levels. The spine must
/// not be empty.
ConeBeamSpec screwTrialSpec(const Spine& spine, int voxels, std::uint64_t seed);

/// A placed screw and what was made of it.
struct ScrewOutcome {
  Screw truth;
  std::optional<Screw> found;

  /// These need `found`.
  [[nodiscard]] double axisError() const { return degreesBetween(truth.axis(), found->axis()); }
  [[nodiscard]] double tipError() const { return (truth.tip - found->tip).norm(); }
  /// Infinite if no breach was measured.
  [[nodiscard]] double breachError() const;
};

struct ScrewTrial {
  std::vector<ScrewOutcome> outcomes;  ///< The screws that lie in the field from tip to head.
  int falseScrews = 0;

  void add(const std::vector<Screw>& placed, std::vector<Screw> found);
};

}  // namespace endplate
