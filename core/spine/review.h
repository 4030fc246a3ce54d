#pragma once

#include <chrono>
#include <map>
#include <string>

#include "core/spine/screw.h"
#include "core/spine/spine.h"

namespace endplate {

/// What the user did to one vertebra, and what the networks still owe it. A value that is the
/// user's own is never replaced by a result of the networks.
struct VertebraMarks {
  bool reviewed = false;
  bool ownCentroid = false;
  bool ownAxes = false;
  bool ownLevel = false;  ///< The user named this one; its neighbours are counted from it.
  bool ownMask = false;
  bool needsPose = false;  ///< Just added: its axes and size are borrowed from a neighbour.
  bool needsMask = false;  ///< Its mask is missing or belongs to an earlier pose.

  bool operator==(const VertebraMarks&) const = default;
};

/// Two points are a ruler; three are an angle at the middle one.
struct Measurement {
  std::vector<Vec3> points;

  /// Millimetres for a ruler, degrees for an angle.
  [[nodiscard]] double value() const {
    if (points.size() == 2) return (points[1] - points[0]).norm();
    return degreesBetween(points.at(0) - points.at(1), points.at(2) - points.at(1));
  }

  bool operator==(const Measurement&) const = default;
};

struct ReviewedScrew {
  int id = 0;
  Screw screw;                          ///< Its grade is the proposal.
  std::optional<ScrewGrade> confirmed;  ///< The user's grade.
  bool own = false;                     ///< Added or moved by hand.
  bool needsAssessing = false;          ///< It or its vertebra has changed, and the proposal is withdrawn.

  bool operator==(const ReviewedScrew&) const = default;
};

/// One line of a review's history.
struct Edit {
  enum class Kind : std::uint8_t {
    Move,
    Tilt,
    Add,
    Delete,
    Reset,
    Segment,
    SetLevel,
    SetThoracicCount,
    Paint,
    Erase,
    MarkReviewed,
    Measure,
    DeleteMeasurement,
    Import,
    Analyse,
    OpenReview,
    AddScrew,
    MoveScrew,
    DeleteScrew,
    GradeScrew,
    Undo,
    Redo,
  };

  Kind kind{};
  std::optional<int> vertebra;  ///< Its id, if the edit concerns one.
  std::chrono::sys_time<std::chrono::milliseconds> time;

  bool operator==(const Edit&) const = default;
};

/// Everything that is kept about one scan. Cheap to copy, since masks are shared: a vertebra whose
/// mask is untouched has the same pointer in `predicted` and in `spine`.
struct Review {
  std::string modelVersion;  ///< Empty if no model has seen the scan.
  Spine predicted;
  Spine spine;                         ///< As the user left it; ids match those of `predicted`.
  std::map<int, VertebraMarks> marks;  ///< By id; an untouched vertebra needs no entry.
  int thoracicCount = 12;              ///< 11 without a twelfth rib, 13 with a T13.
  std::vector<ReviewedScrew> screws;
  std::vector<Measurement> measurements;
  std::vector<Edit> edits;  ///< Oldest first. An undo adds a line and removes none.

  [[nodiscard]] VertebraMarks marksOf(int id) const {
    const auto found = marks.find(id);
    return found == marks.end() ? VertebraMarks{} : found->second;
  }

  /// Null if `spine` has no such vertebra.
  [[nodiscard]] const Vertebra* find(int id) const {
    const auto found = std::ranges::find(spine.vertebrae, id, &Vertebra::id);
    return found == spine.vertebrae.end() ? nullptr : &*found;
  }

  [[nodiscard]] const ReviewedScrew* findScrew(int id) const {
    const auto found = std::ranges::find(screws, id, &ReviewedScrew::id);
    return found == screws.end() ? nullptr : &*found;
  }
};

}  // namespace endplate
