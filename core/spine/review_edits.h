#pragma once

#include "core/spine/review.h"

namespace endplate {

// Each function is one thing that a user or the networks do to a review. An `id` must be in its spine.

/// A review of a fresh prediction.
Review reviewOf(const Spine& predicted, std::string modelVersion);

/// Whether the user changed or confirmed anything about the vertebrae or the screws.
bool hasCorrections(const Review& review);

/// The patient's left, posterior and superior: the scan's, unless the anatomy contradicts them.
Mat3 bodyAxesOf(const Review& review);

/// The canal centre moves with it.
void moveCentroid(Review& review, int id, const Vec3& centroid);

/// Turns the planes about the centroid.
void tiltPlanes(Review& review, int id, const Mat3& axes);

/// Returns the new id. Until the networks give it a pose, it has its neighbour's, or else these axes.
int addVertebra(Review& review, const Vec3& centroid, const Mat3& axes);

void deleteVertebra(Review& review, int id);

/// Null for a vertebra that the user added.
const Vertebra* predictionOf(const Review& review, int id);

/// Takes back the predicted pose and mask. The level stays, since it concerns the whole spine.
void resetVertebra(Review& review, int id);

/// Gives up the user's brush strokes, and asks for a new mask.
void requestMask(Review& review, int id);

struct GivenVertebra {
  Vec3 centroid;
  std::optional<Level> level;
  std::optional<Mat3> axes;
};

/// Replaces the vertebrae by these, with what is given as the user's own. If all have a level, they must
/// be in order from head to foot.
void replaceVertebrae(Review& review, const std::vector<GivenVertebra>& given);

/// Takes from `result` what the networks owed the vertebra that stood at `asked`, unless it has moved on.
/// Returns whether anything was taken.
bool acceptResult(Review& review, const Pose& asked, const Vertebra& result);

/// Flags the vertebrae that `opinion` disputes, where they still have the mask that it judged. Returns
/// whether that was news.
bool acceptSecondOpinion(Review& review, const Spine& opinion);

/// The next vertebra after `from`, round the end, that is flagged or lacks a mask and is not yet reviewed.
std::optional<int> nextDoubtful(const Review& review, std::optional<int> from);

}  // namespace endplate
