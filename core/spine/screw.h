#pragma once

#include "core/spine/vertebra_frame.h"

namespace endplate {

enum class BreachDirection : std::uint8_t { Medial, Lateral, Superior, Inferior, Anterior };

/// Where a screw's thread lies farthest outside its vertebra.
struct Breach {
  double depth = 0;  ///< In millimetres; 0 if it stays inside.
  BreachDirection direction = BreachDirection::Medial;
  Vec3 position = Vec3::Zero();  ///< On the screw's axis; in the pedicle if it stays inside.

  bool operator==(const Breach&) const = default;
};

/// Gertzbein and Robbins: no breach, under 2 mm, under 4, under 6, more.
enum class ScrewGrade : std::uint8_t { A, B, C, D, E };

struct Screw {
  Vec3 tip = Vec3::Zero();
  Vec3 head = Vec3::Zero();  ///< Where the shaft enters its head.
  double diameter = 6;       ///< Over the thread.
  int vertebraId = 0;        ///< 0 if it lies in no segmented vertebra.
  Side side = Side::Left;
  std::optional<Breach> breach;     ///< Empty without a vertebra to measure against.
  std::optional<ScrewGrade> grade;  ///< A proposal; empty if it cannot be judged.

  /// From head to tip.
  [[nodiscard]] Vec3 axis() const { return (tip - head).normalized(); }
  [[nodiscard]] double length() const { return (tip - head).norm(); }

  bool operator==(const Screw&) const = default;
};

ScrewGrade gradeOf(double breachDepth);

/// As written to files: "left", "medial", "A".
std::string_view nameOf(Side side);
std::string_view nameOf(BreachDirection direction);
std::string_view nameOf(ScrewGrade grade);

/// Measured from the pedicle to the tip; behind the canal's centre a screw is still entering the bone.
/// The vertebra must have a mask.
Breach breachOf(const Screw& screw, const Vertebra& vertebra);

}  // namespace endplate
