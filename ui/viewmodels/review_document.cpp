#include "ui/viewmodels/review_document.h"

#include "ui/commands/review_command.h"

namespace endplate {

ReviewDocument::ReviewDocument() { history_.setUndoLimit(kUndoSteps); }

void ReviewDocument::reset(Review review) {
  history_.clear();
  beforeGesture_.reset();
  selected_.reset();
  review_ = std::move(review);
  announce();
}

void ReviewDocument::edit(Edit::Kind kind, std::optional<int> vertebra, const Change& change) {
  if (inGesture()) return;
  beforeGesture_ = review_;
  change(review_);
  endGesture(kind, vertebra);
}

void ReviewDocument::beginGesture() {
  beforeGesture_ = review_;
  announce();
}

void ReviewDocument::continueGesture(const Change& change) {
  if (!inGesture()) return;
  change(review_);
  announce();
}

void ReviewDocument::restartGesture(const Change& change) {
  if (beforeGesture_) review_ = *beforeGesture_;
  continueGesture(change);
}

void ReviewDocument::endGesture(Edit::Kind kind, std::optional<int> vertebra) {
  if (!beforeGesture_) return;
  Review before = std::move(*beforeGesture_);
  beforeGesture_.reset();
  if (!ReviewCommand::differ(before, review_)) {
    announce();
    return;
  }
  history_.push(new ReviewCommand(review_, std::move(before), kind, vertebra));
  record(kind, vertebra);
}

void ReviewDocument::endGestureQuietly() {
  beforeGesture_.reset();
  announce();
}

void ReviewDocument::cancelGesture() {
  if (beforeGesture_) review_ = std::move(*beforeGesture_);
  endGestureQuietly();
}

void ReviewDocument::amend(const std::function<bool(Review&)>& change) {
  if (beforeGesture_) change(*beforeGesture_);
  if (!change(review_)) return;
  announce();
  if (!inGesture()) Q_EMIT settled();
}

void ReviewDocument::undo() {
  if (history_.canUndo()) step(Edit::Kind::Undo);
}

void ReviewDocument::redo() {
  if (history_.canRedo()) step(Edit::Kind::Redo);
}

void ReviewDocument::step(Edit::Kind direction) {
  if (inGesture()) return;
  const bool back = direction == Edit::Kind::Undo;
  const int index = history_.index() - (back ? 1 : 0);
  const auto vertebra = dynamic_cast<const ReviewCommand&>(*history_.command(index)).vertebra();
  history_.setIndex(back ? index : index + 1);
  record(direction, vertebra);
  if (vertebra && vertebra != selected_ && review_.find(*vertebra) != nullptr) Q_EMIT revisited(*vertebra);
}

void ReviewDocument::select(std::optional<int> id) {
  selected_ = id;
  announce();
}

void ReviewDocument::record(Edit::Kind kind, std::optional<int> vertebra) {
  const auto now = std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
  review_.edits.push_back({.kind = kind, .vertebra = vertebra, .time = now});
  announce();
  Q_EMIT settled();
}

void ReviewDocument::announce() {
  if (selected() == nullptr) selected_.reset();
  Q_EMIT changed();
}

}  // namespace endplate
