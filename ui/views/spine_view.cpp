#include "ui/views/spine_view.h"

#include <QMouseEvent>
#include <QTimer>

#include "core/spine/review_edits.h"
#include "ui/drawing/annotator.h"
#include "ui/viewmodels/workspace.h"
#include "ui/views/theme.h"

namespace endplate {

SpineView::SpineView(Workspace& workspace) : workspace_(workspace) {
  setObjectName("spine");
  setAccessibleName(tr("3D"));
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMinimumSize(240, 200);
  // Moving the slices changes nothing here until the next picture has come. They get the cores first.
  connect(&workspace.navigator(), &Navigator::changed, this, [this] {
    if (isVisible() && !picture_.pixels.empty()) QTimer::singleShot(1, this, &SpineView::request);
  });
  connect(&workspace.document(), &ReviewDocument::changed, this, [this] { update(); });
  connect(&workspace, &Workspace::scanChanged, this, [this] {
    ++scanNumber_;
    requested_ = shown_ = {};
    picture_ = {};
    resetCamera();
  });
}

void SpineView::resetCamera() {
  camera_ = {};
  update();
}

void SpineView::showVolume(bool show) {
  showsVolume_ = show;
  update();
}

ViewFrame SpineView::wantedFrame() const {
  // A long spine is shown in part, around the slices, so that a vertebra stays large enough to click.
  constexpr double kLongest = 180;
  const Mat3 body = bodyAxesOf(workspace_.document().review());
  const Vec3& crossing = workspace_.navigator().crossing();
  Eigen::AlignedBox3d bounds;
  for (const Vertebra& vertebra : workspace_.document().spine().vertebrae) {
    bounds.extend(body.transpose() * vertebra.pose.canalCentre);
  }
  if (bounds.isEmpty()) bounds.extend(body.transpose() * crossing);
  Vec3 centre = bounds.center();
  const double length = std::min(bounds.sizes().z(), kLongest);
  const double slack = (bounds.sizes().z() - length) / 2;
  centre.z() = std::clamp(crossing.dot(body.col(2)), centre.z() - slack, centre.z() + slack);
  const Mat3 turned =
      body * rotationAbout(Vec3::UnitZ(), camera_.azimuth) * rotationAbout(Vec3::UnitX(), -camera_.elevation);
  return ViewFrame::of(Plane::Coronal, turned, body * centre + camera_.pan,
                       std::max(length + 100, 150.0) / camera_.zoom, width(), height());
}

SceneState SpineView::wantedState() const {
  // On software OpenGL the time goes with the pixels.
  constexpr double kMostPixels = 1.5e6;
  const double scale = std::min(devicePixelRatio(), std::sqrt(kMostPixels / std::max(width() * height(), 1)));
  const ReviewDocument& document = workspace_.document();
  const Vertebra* selected = document.selected();
  SceneState state{.frame = wantedFrame().scaled(scale),
                   .shapes = workspace_.shapes(),
                   .crossing = workspace_.navigator().crossing(),
                   .axes = workspace_.navigator().axes(),
                   .planeSize = selected == nullptr ? 60 : 30 + (1.6 * selected->pose.bodySize.x())};
  if (const auto& scan = workspace_.scan(); scan && showsVolume_) {
    std::erase_if(state.shapes, [](const Shape& shape) { return !shape.implant; });
    state.volume = {scan, &scan->volume};
    state.window = workspace_.navigator().window();
  }
  return state;
}

void SpineView::request() {
  SceneState state = wantedState();
  if (state == requested_) return;
  requested_ = state;
  thread_.request(std::move(state), [this, state = requested_, frame = wantedFrame(),
                                     number = scanNumber_](std::optional<Picture> picture) {
    auto show = [=, this, picture = std::move(picture)]() mutable {
      if (number != scanNumber_) return;
      noOpenGl_ = !picture;
      picture_ = std::move(picture).value_or(Picture());
      shown_ = state;
      shownFrame_ = frame;
      update();
    };
    QMetaObject::invokeMethod(this, std::move(show), Qt::QueuedConnection);
  });
}

void SpineView::paintEvent(QPaintEvent* /*event*/) {
  const bool hasPicture = !picture_.pixels.empty();
  Annotator painter(this, hasPicture ? shownFrame_ : wantedFrame());
  if (painter.frame().width != width() || painter.frame().height != height() || !hasPicture) {
    painter.fillRect(rect(), QColor(kSceneBackground));
  }
  if (!workspace_.scan()) return;
  if (hasPicture) {
    painter.picture(picture_);
    const ReviewDocument& document = workspace_.document();
    for (const Vertebra& vertebra : document.spine().vertebrae) {
      painter.vertebraLabel(vertebra, vertebra.id == document.selectedId());
    }
    painter.edgeLetters(bodyAxesOf(workspace_.document().review()));
  }
  painter.title(accessibleName(), theme::kQuietText);
  painter.fillRect(0, 0, width(), 3, QColor(0x4a, 0x56, 0x65));
  if (noOpenGl_) {
    painter.message(
        tr("The 3D view needs OpenGL 3.2, which this computer does not offer. Everything else works."));
  } else {
    // From here, and not from each change, so that the slices are on screen before OpenGL is touched.
    QMetaObject::invokeMethod(this, &SpineView::request, Qt::QueuedConnection);
  }
}

void SpineView::mousePressEvent(QMouseEvent* event) {
  pressed_ = pointer_ = toVec2(event->position());
  dragged_ = false;
}

void SpineView::mouseMoveEvent(QMouseEvent* event) {
  const Vec2 now = toVec2(event->position());
  dragged_ = dragged_ || (now - pressed_).norm() > 4;
  if (!dragged_) return;
  const Vec2 before = std::exchange(pointer_, now);
  if (event->buttons().testFlag(Qt::MiddleButton) || event->modifiers().testFlag(Qt::ShiftModifier)) {
    camera_.pan -= wantedFrame().toWorld(now) - wantedFrame().toWorld(before);
  } else {
    constexpr double kDegreesPerPixel = 0.45;
    camera_.azimuth -= (now.x() - before.x()) * kDegreesPerPixel;
    camera_.elevation =
        std::clamp(camera_.elevation + ((now.y() - before.y()) * kDegreesPerPixel), -90.0, 90.0);
  }
  update();
}

void SpineView::mouseReleaseEvent(QMouseEvent* event) {
  if (dragged_ || event->button() != Qt::LeftButton || picture_.pixels.empty()) return;
  if (const auto stop = workspace_.stopSeenAt(shownFrame_, pressed_)) workspace_.goTo(*stop);
}

void SpineView::wheelEvent(QWheelEvent* event) {
  const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
  camera_.zoom = std::clamp(camera_.zoom * std::pow(1.15, notches), 0.3, 8.0);
  update();
}

}  // namespace endplate
