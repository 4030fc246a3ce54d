#pragma once

#include <optional>

#include "inference/corpus/draws.h"
#include "inference/corpus/training_case.h"

namespace endplate {

/// How one training sample looks into a case: turned, scaled, mirrored, bent and cut. A position in the
/// sample is in its own millimetres, from its middle.
struct View {
  /// One sine wave of the elastic deformation.
  struct Wave {
    Vec3 frequency;
    Vec3 amplitude;
    double phase;
  };
  /// Everything beyond `distance` along `normal` is outside the scan.
  struct Cut {
    Vec3 normal;
    double distance;
  };
  /// The round field of a cone beam.
  struct Field {
    Vec3 centre;
    Vec3 axis;
    double radius;
  };
  /// A wedge fracture: `pose`'s body loses `share` of its height at the front.
  struct Collapse {
    Pose pose;
    double share;
  };

  std::size_t caseIndex = 0;
  Vec3 extent = Vec3::Ones();  ///< From the first voxel's centre to the last one's.
  Vec3 centre = Vec3::Zero();
  Mat3 toCaseLinear = Mat3::Identity();
  std::vector<Wave> waves;
  std::vector<Cut> cuts;
  std::optional<Field> field;
  std::optional<Collapse> collapse;
  /// Whether the case's outermost voxels carry on beyond its edge. Cases are crops; real scans go on.
  bool extended = false;

  void addWaves(Draws& draws, double amplitude, double wavelength);

  [[nodiscard]] Vec3 toCase(const Vec3& position) const;
  [[nodiscard]] Vec3 fromCase(const Vec3& point) const;
  /// A pose of the case as the sample shows it. In a mirrored sample, left is the other side.
  [[nodiscard]] Pose fromCase(const Pose& pose) const;
  /// The distance to the nearest cut; negative outside.
  [[nodiscard]] double depthInField(const Vec3& position) const;
};

/// Picks cases so that each kind has its share of the samples, and long spines get more than short ones.
class CasePicker {
 public:
  using Shares = std::array<double, kCaseKinds>;

  CasePicker(const std::vector<TrainingCase>& cases, const Shares& shares, bool byMaskWeight);
  std::size_t pick(Draws& draws) const { return draws.weighted(weights_); }

 private:
  std::vector<double> weights_;
};

/// Favours the neck and the last lumbar vertebra, which are rare and hard.
const Vertebra& pickVertebra(const TrainingCase& from, Draws& draws);

Vec3 randomPointIn(const Grid& grid, Draws& draws);

}  // namespace endplate
