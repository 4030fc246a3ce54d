#include "ui/viewmodels/review_document.h"

#include "core/spine/review_screws.h"
#include "ui/commands/review_command.h"

namespace endplate {
namespace {

/// Every change goes through here, so that no grade can outlive the mask that it was measured in.
void applyChange(const ReviewDocument::Change& change, Review& review) {
  const Spine before = review.spine;
  change(review);
  withdrawStaleGrades(review, before);
}

}  // namespace

ReviewDocument::ReviewDocument() { history_.setUndoLimit(kUndoSteps); }

void ReviewDocument::reset(Review review) {
  history_.clear();
  beforeGesture_.reset();
  selection_.reset();
  review_ = std::move(review);
  announce();
}

void ReviewDocument::edit(Edit::Kind kind, std::optional<int> vertebra, const Change& change) {
  if (inGesture()) return;
  beforeGesture_ = review_;
  applyChange(change, review_);
  endGesture(kind, vertebra);
}

void ReviewDocument::beginGesture() {
  beforeGesture_ = review_;
  announce();
}

void ReviewDocument::continueGesture(const Change& change) {
  if (!inGesture()) return;
  applyChange(change, review_);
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
  if (beforeGesture_) applyChange(change, *beforeGesture_);
  bool amended = false;
  applyChange([&](Review& review) { amended = change(review); }, review_);
  if (!amended) return;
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
  if (vertebra && vertebra != selectedId() && review_.find(*vertebra) != nullptr) Q_EMIT revisited(*vertebra);
}

void ReviewDocument::select(std::optional<Stop> stop) {
  selection_ = stop;
  announce();
}

std::optional<int> ReviewDocument::selectedId() const {
  return selected() == nullptr ? std::nullopt : std::optional(selection_->id);
}

const Vertebra* ReviewDocument::selected() const {
  return selection_ && selection_->kind == Stop::Kind::Vertebra ? review_.find(selection_->id) : nullptr;
}

const ReviewedScrew* ReviewDocument::selectedScrew() const {
  return selection_ && selection_->kind == Stop::Kind::Screw ? review_.findScrew(selection_->id) : nullptr;
}

void ReviewDocument::record(Edit::Kind kind, std::optional<int> vertebra) {
  const auto now = std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
  review_.edits.push_back({.kind = kind, .vertebra = vertebra, .time = now});
  announce();
  Q_EMIT settled();
}

void ReviewDocument::announce() {
  if (selected() == nullptr && selectedScrew() == nullptr) selection_.reset();
  Q_EMIT changed();
}

}  // namespace endplate
