#pragma once

#include <QWidget>

#include "render/scenes/scene_thread.h"

namespace endplate {

class Workspace;

/// The 3D view. It shows the latest picture from the scene's thread, and asks for the next.
class SpineView : public QWidget {
  Q_OBJECT

 public:
  explicit SpineView(Workspace& workspace);

  /// Of the picture on screen, in the widget's pixels.
  [[nodiscard]] const ViewFrame& frame() const { return shownFrame_; }
  /// Whether the picture on screen shows the present state.
  [[nodiscard]] bool upToDate() const { return shown_ == wantedState(); }
  void resetCamera();
  /// The scan itself, in the place of the vertebrae's meshes.
  void showVolume(bool show);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  struct Camera {
    double azimuth = 62;  ///< Degrees from the front towards the patient's left.
    double elevation = 14;
    double zoom = 1;
    Vec3 pan = Vec3::Zero();
  };

  [[nodiscard]] ViewFrame wantedFrame() const;
  [[nodiscard]] SceneState wantedState() const;
  void request();

  Workspace& workspace_;
  Camera camera_;
  Vec2 pressed_ = Vec2::Zero();
  Vec2 pointer_ = Vec2::Zero();
  bool dragged_ = false;
  bool showsVolume_ = false;
  int scanNumber_ = 0;
  SceneState requested_;
  SceneState shown_;
  ViewFrame shownFrame_;
  Picture picture_;
  bool noOpenGl_ = false;
  SceneThread thread_;
};

}  // namespace endplate
