#include "ui/views/slice_view.h"

#include <QMouseEvent>

#include "core/spine/review_edits.h"
#include "core/volume/sampling.h"
#include "ui/drawing/annotator.h"
#include "ui/viewmodels/screw_text.h"
#include "ui/viewmodels/vertebra_text.h"
#include "ui/viewmodels/workspace.h"
#include "ui/views/theme.h"
#include "ui/views/tool_overlay.h"

namespace endplate {

SliceView::SliceView(Workspace& workspace, Plane plane) : workspace_(workspace), plane_(plane) {
  const auto index = static_cast<std::size_t>(plane);
  setObjectName(std::array{"sagittal", "coronal", "axial"}.at(index));
  setAccessibleName(ScrewText::planeTitle(plane, false));
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMouseTracking(true);
  setMinimumSize(240, 200);
  const auto repaintSoon = [this] { update(); };
  // Just long enough for the eye to see which way the planes went.
  snap_.setDuration(160);
  snap_.setEasingCurve(QEasingCurve::OutCubic);
  snap_.setStartValue(0.0);
  snap_.setEndValue(1.0);
  connect(&snap_, &QVariantAnimation::valueChanged, this, repaintSoon);
  connect(&snap_, &QVariantAnimation::finished, this, repaintSoon);
  connect(&workspace.navigator(), &Navigator::aboutToSnap, this, &SliceView::beginSnap);
  connect(&workspace.navigator(), &Navigator::changed, this, &SliceView::followNavigator);
  connect(&workspace.document(), &ReviewDocument::changed, this, repaintSoon);
  connect(&workspace.tools(), &SliceTools::changed, this, [this] {
    setCursor(workspace_.tools().tool() == Tool::Navigate ? Qt::ArrowCursor : Qt::CrossCursor);
    update();
  });
  connect(&workspace, &Workspace::scanChanged, this, [this] {
    state_ = {};
    snap_.stop();
    update();
  });
}

ViewFrame SliceView::frame() const { return workspace_.navigator().frame(plane_, width(), height()); }

ViewFrame SliceView::shownFrame() const {
  // It starts a step ahead, so that the very first picture answers the click.
  return snapping() ? snapStart_.towards(frame(), std::lerp(0.15, 1.0, snap_.currentValue().toDouble()))
                    : frame();
}

void SliceView::beginSnap() {
  if (!isVisible() || state_.frame.width == 0) return;
  snapStart_ = shownFrame();
  snap_.stop();
  snap_.start();
}

SliceState SliceView::stateFor(const ViewFrame& frame) const {
  const Navigator& navigator = workspace_.navigator();
  // A slab is a dozen slices, and at full resolution would hold up the window.
  const double scale =
      navigator.slab() > 0 ? std::min(1.0, 300.0 / std::min(width(), height())) : devicePixelRatio();
  SliceState state{.frame = frame.scaled(scale), .window = navigator.window(), .slab = navigator.slab()};
  if (navigator.showOutlines()) state.shapes = workspace_.shapes();
  // A scroll in another view moves this one's centre by a rounding error.
  if ((state.frame.centre - state_.frame.centre).norm() < 1e-6) state.frame.centre = state_.frame.centre;
  return state;
}

std::array<bool, 4> SliceView::switches() const {
  const Navigator& navigator = workspace_.navigator();
  return {navigator.snapped(), navigator.onScrew(), navigator.showOutlines(),
          liesInGap(workspace_.scan()->volume, navigator.crossing())};
}

/// A scroll in another view moves only a cross-hair here, so only that is repainted.
void SliceView::followNavigator() {
  if (!workspace_.scan() || snapping() || switches() != drawnSwitches_ || stateFor(frame()) != state_) {
    update();
    return;
  }
  for (const QPoint& at :
       {drawnCrossing_, toPoint(frame().toPixel(workspace_.navigator().crossing())).toPoint()}) {
    update(at.x() - 3, 0, 7, height());
    update(0, at.y() - 3, width(), 7);
  }
}

void SliceView::drawSelection(Annotator& painter) {
  const ReviewDocument& document = workspace_.document();
  const QPointF corner = painter.inner().topRight();
  constexpr Qt::Alignment kInCorner = Qt::AlignRight | Qt::AlignTop;
  if (const Vertebra* vertebra = document.selected();
      vertebra != nullptr && workspace_.navigator().snapped()) {
    painter.plate(VertebraText::name(*vertebra), corner, kInCorner, colourOfVertebra(vertebra->id), 32,
                  QFont::Bold);
  }
  if (const ReviewedScrew* entry = document.selectedScrew()) {
    const QColor colour(colourOf(*entry));
    QRectF box = painter.plate(ScrewText::name(document.review(), entry->screw), corner, kInCorner,
                               theme::kText, 24, QFont::Bold);
    if (plane_ != Plane::Coronal) return;
    box = painter.plate(ScrewText::grade(*entry), box.bottomRight() + QPointF(0, 3), kInCorner, colour, 40,
                        QFont::Bold);
    painter.plate(ScrewText::breach(*entry), box.bottomRight() + QPointF(0, 3), kInCorner, colour, 17);
  }
}

void SliceView::paintEvent(QPaintEvent* /*event*/) {
  Annotator painter(this, shownFrame());
  if (!workspace_.scan()) {
    painter.fillRect(rect(), Qt::black);
    return;
  }
  if (SliceState state = stateFor(painter.frame()); state != state_) {
    state_ = std::move(state);
    drawSlice(workspace_.scan()->volume, state_, picture_);
  }
  drawnSwitches_ = switches();
  drawnCrossing_ = painter.at(workspace_.navigator().crossing()).toPoint();
  painter.picture(picture_);
  if (workspace_.navigator().showCrossHairs()) drawCrossHairs(painter);
  drawLettering(painter);
  drawToolOverlay(painter, workspace_, pointer_);
}

/// Each line is another view's plane, in that plane's colour. They leave the middle free to be seen.
void SliceView::drawCrossHairs(Annotator& painter) {
  const QPointF centre = painter.at(workspace_.navigator().crossing());
  // On a screw they keep clear of the pedicle's wall, which is what is being looked at.
  const double free = workspace_.navigator().onScrew() ? 12 / painter.frame().pixelSize : 14;
  const double half = std::min(width(), height()) < 440 ? 0.5 : 1;
  for (const Plane other : kPlanes) {
    if (other == plane_) continue;
    QColor colour(colourOf(other));
    colour.setAlpha(150);
    if (std::abs(normalOf(other, workspace_.navigator().axes()).dot(painter.frame().right)) > 0.5) {
      const double x = std::round(centre.x() - half);
      painter.fillRect(QRectF(QPointF(x, -1e4), QPointF(x + (2 * half), centre.y() - free)) & rect(), colour);
      painter.fillRect(QRectF(QPointF(x, centre.y() + free), QPointF(x + (2 * half), 1e4)) & rect(), colour);
    } else {
      const double y = std::round(centre.y() - half);
      painter.fillRect(QRectF(QPointF(-1e4, y), QPointF(centre.x() - free, y + (2 * half))) & rect(), colour);
      painter.fillRect(QRectF(QPointF(centre.x() + free, y), QPointF(1e4, y + (2 * half))) & rect(), colour);
    }
  }
}

void SliceView::drawLettering(Annotator& painter) {
  const Navigator& navigator = workspace_.navigator();
  const ReviewDocument& document = workspace_.document();
  const ViewFrame& view = painter.frame();
  for (const Vertebra& vertebra : document.spine().vertebrae) {
    // Only where the plane cuts the vertebra, so that no name stands beside its neighbour's bone.
    const Pose& pose = vertebra.pose;
    const double reach = (pose.axes.transpose() * view.into()).cwiseProduct(pose.bodySize).norm() / 2;
    const bool cut = std::abs(view.depthOf(pose.centroid)) < reach ||
                     (plane_ != Plane::Axial && std::abs(view.depthOf(pose.canalCentre)) < reach);
    const bool selected = vertebra.id == document.selectedId();
    const bool underHandles = selected && workspace_.tools().tool() == Tool::Correct;
    if (cut && navigator.showOutlines() && !underHandles && !navigator.onScrew())
      painter.vertebraLabel(vertebra, selected);
  }
  const QString title = ScrewText::planeTitle(plane_, navigator.onScrew());
  painter.title(navigator.slab() > 0 ? tr("%1, %2 mm MIP").arg(title).arg(navigator.slab()) : title,
                colourOf(plane_));
  painter.edgeLetters(bodyAxesOf(document.review()));
  painter.scaleBar();
  const QRectF inner = painter.inner();
  drawSelection(painter);
  const GreyWindow& window = navigator.window();
  const int decimals = window.width < 20 ? 2 : 0;
  const QRectF corner = painter.plate(
      tr("W %1  L %2", "window width and level")
          .arg(QString::number(window.width, 'f', decimals), QString::number(window.level, 'f', decimals)),
      inner.bottomLeft(), Qt::AlignLeft | Qt::AlignBottom, theme::kQuietText, 14);
  if (liesInGap(workspace_.scan()->volume, navigator.crossing())) {
    painter.plate(tr("Slices are missing here"), corner.topLeft() - QPointF(0, 4),
                  Qt::AlignLeft | Qt::AlignBottom, theme::kWarning, 16, QFont::DemiBold);
  }
  painter.fillRect(0, 0, width(), 3, QColor(colourOf(plane_)));
}

void SliceView::mousePressEvent(QMouseEvent* event) {
  if (!workspace_.scan() || drag_ != Drag::None) return;
  Q_EMIT activated();
  snap_.stop();
  update();
  pointer_ = toVec2(event->position());
  dragButton_ = event->button();
  if (dragButton_ == Qt::RightButton) {
    drag_ = Drag::Window;
  } else if (dragButton_ == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier)) {
    drag_ = Drag::Pan;
  } else if (dragButton_ == Qt::LeftButton) {
    drag_ = Drag::Tool;
    workspace_.tools().press({frame(), *pointer_});
  }
}

void SliceView::mouseMoveEvent(QMouseEvent* event) {
  if (!workspace_.scan()) return;
  const Vec2 now = toVec2(event->position());
  const Vec2 before = std::exchange(pointer_, now).value_or(now);
  if (drag_ == Drag::Pan) {
    workspace_.navigator().pan(plane_, frame().toWorld(now) - frame().toWorld(before));
  } else if (drag_ == Drag::Window) {
    workspace_.navigator().dragWindow(now - before);
  } else {
    workspace_.tools().move({frame(), now});
    if (workspace_.tools().tool() != Tool::Navigate) update();
  }
}

void SliceView::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != dragButton_) return;
  if (std::exchange(drag_, Drag::None) == Drag::Tool) {
    workspace_.tools().release({frame(), toVec2(event->position())});
  }
}

void SliceView::wheelEvent(QWheelEvent* event) {
  if (!workspace_.scan() || drag_ == Drag::Tool) return;
  constexpr int kNotch = QWheelEvent::DefaultDeltasPerStep;
  const int turn = event->angleDelta().y();
  if (event->modifiers().testFlag(Qt::ControlModifier)) {
    workspace_.navigator().zoom(std::pow(1.15, static_cast<double>(turn) / kNotch), plane_,
                                frame().toWorld(toVec2(event->position())));
    return;
  }
  // A touchpad sends fractions of a notch.
  wheelRest_ += turn;
  if (const int steps = wheelRest_ / kNotch; steps != 0) workspace_.navigator().scroll(plane_, steps);
  wheelRest_ %= kNotch;
}

void SliceView::enterEvent(QEnterEvent* /*event*/) { Q_EMIT activated(); }

void SliceView::leaveEvent(QEvent* /*event*/) {
  pointer_.reset();
  update();
}

}  // namespace endplate
