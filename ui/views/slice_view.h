#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include "render/scenes/slice_scene.h"
#include "ui/viewmodels/slice_tools.h"

namespace endplate {

class Annotator;

/// One of the three slices. It is painted without OpenGL, so that it never waits for the 3D view.
class SliceView : public QWidget {
  Q_OBJECT

 public:
  SliceView(Workspace& workspace, Plane plane);

  [[nodiscard]] Plane plane() const { return plane_; }
  /// In the widget's pixels.
  [[nodiscard]] ViewFrame frame() const;

  [[nodiscard]] bool snapping() const { return snap_.state() == QAbstractAnimation::Running; }

 Q_SIGNALS:
  /// The pointer came here, so keys that act on one view should act on this one.
  void activated();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void enterEvent(QEnterEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  enum class Drag : std::uint8_t { None, Tool, Pan, Window };

  /// Lags behind frame() during a snap.
  [[nodiscard]] ViewFrame shownFrame() const;
  void beginSnap();
  [[nodiscard]] SliceState stateFor(const ViewFrame& frame) const;
  /// All else of the navigator's that the lettering shows.
  [[nodiscard]] std::array<bool, 4> switches() const;
  void followNavigator();
  void drawSelection(Annotator& painter);
  void drawCrossHairs(Annotator& painter);
  void drawLettering(Annotator& painter);

  Workspace& workspace_;
  Plane plane_;
  SliceState state_;
  std::array<bool, 4> drawnSwitches_{};
  QPoint drawnCrossing_;
  QVariantAnimation snap_;
  ViewFrame snapStart_;
  Picture picture_;
  Drag drag_ = Drag::None;
  Qt::MouseButton dragButton_ = Qt::NoButton;
  std::optional<Vec2> pointer_;
  int wheelRest_ = 0;
};

}  // namespace endplate
