#pragma once

#include <QUndoStack>

#include "ui/viewmodels/stops.h"

namespace endplate {

/// The review of the open scan, its undo history and the selected vertebra or screw.
class ReviewDocument : public QObject {
  Q_OBJECT

 public:
  using Change = std::function<void(Review&)>;
  /// A brush stroke holds a copy of its mask, about a megabyte.
  static constexpr int kUndoSteps = 500;

  ReviewDocument();

  /// Starts again from this review, with no history and no selection.
  void reset(Review review);

  /// One step that can be undone. Ignored while a gesture is under way.
  void edit(Edit::Kind kind, std::optional<int> vertebra, const Change& change);

  /// A gesture is a change that grows in view, like a drag, and becomes one step when it ends.
  void beginGesture();
  void continueGesture(const Change& change);
  /// Like continueGesture, but from where the gesture began.
  void restartGesture(const Change& change);
  void endGesture(Edit::Kind kind, std::optional<int> vertebra);
  /// Keeps the result without a step, for what the user did not do.
  void endGestureQuietly();
  void cancelGesture();

  /// A result of the networks, which is no step of its own. `change` says whether it did anything.
  void amend(const std::function<bool(Review&)>& change);

  void undo();
  void redo();
  void select(std::optional<Stop> stop);

  [[nodiscard]] const Review& review() const { return review_; }
  [[nodiscard]] const Spine& spine() const { return review_.spine; }
  [[nodiscard]] bool inGesture() const { return beforeGesture_.has_value(); }
  [[nodiscard]] const QUndoStack& history() const { return history_; }
  [[nodiscard]] const std::optional<Stop>& selection() const { return selection_; }
  /// These are empty or null unless a vertebra, or a screw, is what is selected.
  [[nodiscard]] std::optional<int> selectedId() const;
  [[nodiscard]] const Vertebra* selected() const;
  [[nodiscard]] const ReviewedScrew* selectedScrew() const;

 Q_SIGNALS:
  /// Anything that is shown, also in the middle of a gesture.
  void changed();
  /// The review is in a new state that is worth keeping.
  void settled();
  /// An undo or redo concerned this vertebra, so the user should see it.
  void revisited(int id);

 private:
  void record(Edit::Kind kind, std::optional<int> vertebra);
  void step(Edit::Kind direction);
  void announce();

  Review review_;
  std::optional<Review> beforeGesture_;
  std::optional<Stop> selection_;
  QUndoStack history_;
};

}  // namespace endplate
