#include "ui/viewmodels/slice_tools.h"

#include <QLocale>

#include "core/spine/review_brush.h"
#include "core/spine/review_edits.h"
#include "core/spine/review_screws.h"
#include "ui/viewmodels/workspace.h"

namespace endplate {
namespace {

bool within(const Vec2& a, const Vec2& b, double pixels) { return (a - b).norm() <= pixels; }

/// The turn about the line of sight that takes the pointer from `from` to `to` round `centre`.
Mat3 turnBetween(const Pointer& from, const Pointer& to, const Vec3& centre) {
  const Vec2 a = from.pixel - from.frame.toPixel(centre);
  const Vec2 b = to.pixel - from.frame.toPixel(centre);
  return rotationAbout(from.frame.into(), degrees(std::atan2(b.y(), b.x()) - std::atan2(a.y(), a.x())));
}

}  // namespace

Handles Handles::of(const Pose& pose, const ViewFrame& frame) {
  Handles handles{.centroid = frame.toPixel(pose.centroid)};
  const double arm = 0.26 * std::min(frame.width, frame.height) * frame.pixelSize;
  for (const Plane plane : kPlanes) {
    const Vec3 line = normalOf(plane, pose.axes).cross(frame.into());
    if (line.norm() < 0.7) continue;
    for (const double side : {-arm, arm}) {
      handles.tilts.push_back(
          {.pixel = frame.toPixel(pose.centroid + line.normalized() * side), .plane = plane});
    }
  }
  return handles;
}

bool liesIn(const Measurement& measurement, const ViewFrame& frame) {
  return std::ranges::all_of(measurement.points,
                             [&](const Vec3& point) { return std::abs(frame.depthOf(point)) < 1; });
}

void SliceTools::setTool(Tool tool) {
  abandon();
  tool_ = tool;
  Q_EMIT changed();
}

void SliceTools::scaleBrush(double factor) {
  brushRadius_ = std::clamp(brushRadius_ * factor, 0.75, 12.0);
  Q_EMIT changed();
}

void SliceTools::press(const Pointer& pointer) {
  if (drag_ != Drag::None) return;
  pressed_ = pointer;
  drag_ = Drag::Click;
  if (!workspace_.canEdit()) return;
  if (tool_ == Tool::Correct) drag_ = grabHandle(pointer);
  if (tool_ == Tool::Brush || tool_ == Tool::Eraser) drag_ = beginStroke(pointer);
  if (tool_ == Tool::Ruler || tool_ == Tool::Angle) drag_ = beginMeasuring(pointer);
  if (tool_ == Tool::Screw) {
    drag_ = Drag::None;
    if (draft_.points.empty()) draft_.points.assign(2, pointer.point());
  }
}

SliceTools::Drag SliceTools::grabScrew(const Pointer& pointer, const ReviewedScrew& entry) {
  // Seen from across, both ends are under the pointer, and the whole screw moves.
  headHeld_ = within(pointer.frame.toPixel(entry.screw.head), pointer.pixel, Handles::kReach);
  tipHeld_ = within(pointer.frame.toPixel(entry.screw.tip), pointer.pixel, Handles::kReach);
  if (!headHeld_ && !tipHeld_) return Drag::Click;
  heldScrew_ = entry;
  workspace_.document().beginGesture();
  return Drag::ScrewPart;
}

void SliceTools::moveScrew(const Pointer& pointer) {
  const Vec3 shift = pointer.point() - pressed_.point();
  Screw screw = heldScrew_.screw;
  if (headHeld_) screw.head += shift;
  if (tipHeld_) screw.tip += shift;
  if (!isScrewLength(screw.length())) return;
  workspace_.document().restartGesture([&](Review& review) { reshapeScrew(review, heldScrew_.id, screw); });
}

SliceTools::Drag SliceTools::grabHandle(const Pointer& pointer) {
  if (const ReviewedScrew* screw = workspace_.document().selectedScrew()) return grabScrew(pointer, *screw);
  const Vertebra* selected = workspace_.document().selected();
  if (selected == nullptr) return Drag::Click;
  held_ = *selected;
  const Handles handles = Handles::of(held_.pose, pointer.frame);
  const bool onCentroid = within(handles.centroid, pointer.pixel, Handles::kReach);
  const bool onTilt = std::ranges::any_of(handles.tilts, [&](const Handles::Tilt& tilt) {
    return within(tilt.pixel, pointer.pixel, Handles::kReach);
  });
  if (!onCentroid && !onTilt) return Drag::Click;
  workspace_.document().beginGesture();
  return onCentroid ? Drag::Centroid : Drag::Tilt;
}

SliceTools::Drag SliceTools::beginStroke(const Pointer& pointer) {
  const Vertebra* selected = workspace_.document().selected();
  if (selected == nullptr) return Drag::Click;
  held_ = *selected;
  lastPoint_ = pointer.point();
  workspace_.document().beginGesture();
  stroke(pointer);
  return Drag::Stroke;
}

SliceTools::Drag SliceTools::beginMeasuring(const Pointer& pointer) {
  const std::vector<Measurement>& all = workspace_.document().review().measurements;
  for (std::size_t m = 0; m < all.size() && draft_.points.empty(); ++m) {
    for (std::size_t p = 0; p < all[m].points.size() && liesIn(all[m], pointer.frame); ++p) {
      if (!within(pointer.frame.toPixel(all[m].points[p]), pointer.pixel, Handles::kReach / 2)) continue;
      heldPoint_ = {m, p};
      workspace_.document().beginGesture();
      return Drag::MeasuredPoint;
    }
  }
  if (draft_.points.empty()) draft_.points.assign(2, pointer.point());
  return Drag::None;
}

void SliceTools::stroke(const Pointer& pointer) {
  // A mask grows to hold its strokes, so they must stay near the vertebra and inside the scan.
  constexpr double kFurthest = 110;
  const Vec3 point = pointer.point();
  if (!workspace_.scan()->volume.grid().contains(point) || (point - held_.pose.centroid).norm() > kFurthest)
    return;
  const bool joined = (lastPoint_ - held_.pose.centroid).norm() <= kFurthest;
  const Stroke piece{.from = joined ? lastPoint_ : point, .to = point, .radius = brushRadius_};
  lastPoint_ = point;
  workspace_.document().continueGesture(
      [&](Review& review) { (tool_ == Tool::Brush ? paintMask : eraseMask)(review, held_.id, piece); });
}

bool SliceTools::leftThePress(const Pointer& pointer) const {
  return !within(pointer.pixel, pressed_.pixel, 4);
}

void SliceTools::move(const Pointer& pointer) {
  ReviewDocument& document = workspace_.document();
  if (drag_ == Drag::Click && leftThePress(pointer)) drag_ = Drag::Crossing;
  switch (drag_) {
    case Drag::None:
      if (draft_.points.empty()) break;
      draft_.points.back() = pointer.point();
      Q_EMIT changed();
      break;
    case Drag::Click:
      break;
    case Drag::Crossing:
      workspace_.navigator().moveCrossing(pointer.point());
      break;
    case Drag::Centroid:
      if (const Vec3 centroid =
              held_.pose.centroid + pressed_.frame.toWorld(pointer.pixel) - pressed_.point();
          workspace_.scan()->volume.grid().contains(centroid)) {
        document.restartGesture([&](Review& review) { moveCentroid(review, held_.id, centroid); });
      }
      break;
    case Drag::Tilt:
      document.restartGesture([&](Review& review) {
        tiltPlanes(review, held_.id, turnBetween(pressed_, pointer, held_.pose.centroid) * held_.pose.axes);
      });
      break;
    case Drag::ScrewPart:
      moveScrew(pointer);
      break;
    case Drag::Stroke:
      stroke(pointer);
      break;
    case Drag::MeasuredPoint:
      document.continueGesture([&](Review& review) {
        review.measurements[heldPoint_.first].points[heldPoint_.second] = pointer.point();
      });
      break;
  }
}

void SliceTools::release(const Pointer& pointer) {
  ReviewDocument& document = workspace_.document();
  switch (std::exchange(drag_, Drag::None)) {
    case Drag::None:
      addMeasuredPoint(pointer);
      break;
    case Drag::Click:
      click(pointer);
      break;
    case Drag::Crossing:
      break;
    case Drag::Centroid:
      document.endGesture(Edit::Kind::Move, held_.id);
      break;
    case Drag::Tilt:
      document.endGesture(Edit::Kind::Tilt, held_.id);
      break;
    case Drag::ScrewPart:
      document.endGesture(Edit::Kind::MoveScrew, {});
      break;
    case Drag::Stroke:
      document.endGesture(tool_ == Tool::Brush ? Edit::Kind::Paint : Edit::Kind::Erase, held_.id);
      break;
    case Drag::MeasuredPoint:
      document.endGesture(Edit::Kind::Measure, {});
      break;
  }
}

void SliceTools::click(const Pointer& pointer) {
  if (tool_ == Tool::Add && workspace_.canEdit()) {
    workspace_.addVertebraAt(pointer.point());
  } else if (const auto stop = workspace_.stopAt(pointer.point())) {
    workspace_.goTo(*stop);
  } else {
    workspace_.navigator().moveCrossing(pointer.point());
  }
}

/// A point is set by letting go, so that a drag and two clicks both draw a line.
void SliceTools::addMeasuredPoint(const Pointer& pointer) {
  if (draft_.points.empty()) return;
  draft_.points.back() = pointer.point();
  if (!liesIn(draft_, pointer.frame)) {
    // The user went on in another plane, where the measurement could never be shown.
    draft_.points.assign(2, pointer.point());
  } else if (within(pointer.frame.toPixel(draft_.points.end()[-2]), pointer.pixel, 4)) {
    return;
  } else if (tool_ == Tool::Screw) {
    const Measurement shaft = std::exchange(draft_, {});
    workspace_.addScrewAlong(shaft.points.front(), shaft.points.back());
  } else if (tool_ == Tool::Angle && draft_.points.size() == 2) {
    draft_.points.push_back(pointer.point());
  } else {
    workspace_.document().edit(Edit::Kind::Measure, {},
                               [&](Review& review) { review.measurements.push_back(draft_); });
    draft_ = {};
  }
  Q_EMIT changed();
}

bool SliceTools::abandon() {
  const Drag drag = std::exchange(drag_, Drag::None);
  const bool editing = drag != Drag::None && drag != Drag::Click && drag != Drag::Crossing;
  if (editing) workspace_.document().cancelGesture();
  const bool measuring = !std::exchange(draft_, {}).points.empty();
  Q_EMIT changed();
  return editing || measuring;
}

QString SliceTools::hint() const {
  switch (tool_) {
    case Tool::Navigate:
      if (workspace_.document().selectedScrew() != nullptr)
        return tr(
            "Scroll across the screw to slide along it. Return confirms the grade; 1 to 5 give another.");
      return tr("Click a vertebra, or step with Up and Down. Wheel scrolls, right drag sets the window.");
    case Tool::Correct:
      if (workspace_.document().selectedScrew() != nullptr)
        return tr("Drag the head or the tip. Shift+arrows nudge the whole screw.");
      return tr("Drag the ring to move the centroid, or a dot to tilt the planes. Shift+arrows nudge.");
    case Tool::Add:
      return tr("Click the centre of a vertebral body.");
    case Tool::Brush:
    case Tool::Eraser:
      return tr("Drag over the selected vertebra. The ball is %1 mm wide; [ and ] change that.")
          .arg(QLocale().toString(2 * brushRadius_, 'f', 1));
    case Tool::Screw:
      return tr("Drag along the shaft, from its head to its tip.");
    case Tool::Ruler:
      return tr("Drag, or click both ends.");
    case Tool::Angle:
      return tr("Click one end, the corner, and the other end.");
  }
  return {};
}

}  // namespace endplate
