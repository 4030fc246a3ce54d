#pragma once

#include "core/spine/review.h"

namespace endplate {

// What a user or the screw finder does to a review's screws. An `id` must be one of theirs.

/// Whether a shaft drawn by hand can be one: from the shortest in a neck to beyond an iliac screw.
constexpr bool isScrewLength(double length) { return length >= 8 && length <= 150; }

/// Takes these as found, in place of the others.
void setFoundScrews(Review& review, const std::vector<Screw>& found);

/// Returns the new id.
int addScrew(Review& review, const Vec3& head, const Vec3& tip);

/// Takes tip, head and diameter from `shape`. A confirmed grade stays: it was given from the images.
void reshapeScrew(Review& review, int id, const Screw& shape);

void confirmGrade(Review& review, int id, std::optional<ScrewGrade> grade);
void deleteScrew(Review& review, int id);

/// Withdraws the proposal for each screw whose vertebra is no longer as it was in `before`.
void withdrawStaleGrades(Review& review, const Spine& before);

/// Takes the assessment, unless the screw has been moved since. Returns whether it did.
bool acceptAssessment(Review& review, int id, const Screw& assessed);

/// In the review's order, with the confirmed grade where there is one.
std::vector<Screw> screwsOf(const Review& review);

}  // namespace endplate
