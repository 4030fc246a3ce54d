#pragma once

#include <QCoreApplication>
#include <QUndoCommand>

#include "core/spine/review.h"

namespace endplate {

/// Any edit of a review, as the state on its other side. Undo and redo both swap the two states, so a
/// mask that the networks delivered after the edit is still there after an undo and a redo.
class ReviewCommand : public QUndoCommand {
  Q_DECLARE_TR_FUNCTIONS(ReviewCommand)

 public:
  /// `review` has already been changed.
  ReviewCommand(Review& review, Review before, Edit::Kind kind, std::optional<int> vertebra);

  /// Whether there is anything to undo between the two.
  static bool differ(const Review& a, const Review& b);

  void undo() override;
  void redo() override;
  [[nodiscard]] std::optional<int> vertebra() const { return vertebra_; }

 private:
  static QString textOf(Edit::Kind kind);
  void swap();

  Review& review_;
  Review other_;
  std::optional<int> vertebra_;
  bool applied_ = true;
};

}  // namespace endplate
