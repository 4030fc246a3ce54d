#include "ui/commands/review_command.h"

namespace endplate {

ReviewCommand::ReviewCommand(Review& review, Review before, Edit::Kind kind, std::optional<int> vertebra)
    : QUndoCommand(textOf(kind)), review_(review), other_(std::move(before)), vertebra_(vertebra) {
  other_.edits = std::vector<Edit>();
}

bool ReviewCommand::differ(const Review& a, const Review& b) {
  const auto same = [&](const Vertebra& x, const Vertebra& y) {
    return x.id == y.id && x.pose == y.pose && x.level == y.level && x.levelSource == y.levelSource &&
           x.mask == y.mask && a.marksOf(x.id) == b.marksOf(y.id);
  };
  return !std::ranges::equal(a.spine.vertebrae, b.spine.vertebrae, same) || a.screws != b.screws ||
         a.measurements != b.measurements || a.thoracicCount != b.thoracicCount ||
         a.modelVersion != b.modelVersion;
}

void ReviewCommand::undo() { swap(); }

void ReviewCommand::redo() {
  if (!applied_) swap();
}

void ReviewCommand::swap() {
  std::swap(review_, other_);
  // The history of edits only ever grows.
  std::swap(review_.edits, other_.edits);
  applied_ = !applied_;
}

QString ReviewCommand::textOf(Edit::Kind kind) {
  switch (kind) {
    case Edit::Kind::Move:
      return tr("Move centroid");
    case Edit::Kind::Tilt:
      return tr("Tilt planes");
    case Edit::Kind::Add:
      return tr("Add vertebra");
    case Edit::Kind::Delete:
      return tr("Delete vertebra");
    case Edit::Kind::Reset:
      return tr("Reset vertebra");
    case Edit::Kind::Segment:
      return tr("Segment again");
    case Edit::Kind::SetLevel:
    case Edit::Kind::SetThoracicCount:
      return tr("Renumber");
    case Edit::Kind::Paint:
      return tr("Paint");
    case Edit::Kind::Erase:
      return tr("Erase");
    case Edit::Kind::MarkReviewed:
      return tr("Mark as reviewed");
    case Edit::Kind::Measure:
      return tr("Measure");
    case Edit::Kind::DeleteMeasurement:
      return tr("Delete measurement");
    case Edit::Kind::Import:
      return tr("Import centroids");
    case Edit::Kind::Analyse:
      return tr("Find vertebrae");
    case Edit::Kind::OpenReview:
      return tr("Open review");
    case Edit::Kind::AddScrew:
      return tr("Add screw");
    case Edit::Kind::MoveScrew:
      return tr("Move screw");
    case Edit::Kind::DeleteScrew:
      return tr("Delete screw");
    case Edit::Kind::GradeScrew:
      return tr("Grade screw");
    case Edit::Kind::Undo:
    case Edit::Kind::Redo:
      break;
  }
  return {};
}

}  // namespace endplate
