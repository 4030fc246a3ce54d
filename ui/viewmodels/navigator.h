#pragma once

#include <QObject>

#include "core/spine/vertebra.h"
#include "render/scenes/grey_layer.h"

namespace endplate {

/// Where the three slices lie and how they look. They always cross in one point, at right angles.
class Navigator : public QObject {
  Q_OBJECT

 public:
  /// The whole scan in the patient's axes.
  void showScan(const Grid& grid, const GreyWindow& window);
  /// Takes back zoom, pan and window, and shows the whole scan.
  void reset() { showScan(grid_, firstWindow_); }

  /// Turns to the vertebra's standard planes and centres it.
  void snapTo(const Pose& pose);
  /// The same for a screw's pose, in the metal window until the next snap to a vertebra.
  void snapToScrew(const Pose& pose);
  /// The same planes, but the pictures stay where they are on screen.
  void follow(const Pose& pose);
  /// Lays the best fitting plane through two or three points, by the smallest turn.
  void turnThrough(const std::vector<Vec3>& points);
  /// Takes effect with the next snap.
  void setThroughCanal(bool throughCanal) { throughCanal_ = throughCanal; }

  void moveCrossing(const Vec3& point);
  /// Steps of one voxel, away from the viewer if positive.
  void scroll(Plane plane, int steps);
  void pan(Plane plane, const Vec3& shift);
  /// All three zoom together: `plane` about this point, the others about the crossing.
  void zoom(double factor, Plane plane, const Vec3& about);
  /// A drag in pixels: to the right widens the window, down darkens the picture.
  void dragWindow(const Vec2& drag);
  void setPreset(WindowPreset preset);
  /// Shows the brightest values of a 10 mm slab, instead of a slice.
  void setSlab(bool slab);
  /// Turns the pictures to how a prone patient lies on the table, with the back up.
  void setProne(bool prone);
  void setShowOutlines(bool show);
  void setShowCrossHairs(bool show);

  [[nodiscard]] ViewFrame frame(Plane plane, int width, int height) const;
  /// The axial view as it would be after a snap to this vertebra, but through its canal.
  [[nodiscard]] ViewFrame axialFrameOf(const Pose& pose, int width, int height) const;
  [[nodiscard]] const Vec3& crossing() const { return crossing_; }
  [[nodiscard]] const Mat3& axes() const { return axes_; }
  [[nodiscard]] const GreyWindow& window() const { return window_; }
  /// True from a snap until the user moves the planes.
  [[nodiscard]] bool snapped() const { return snapped_; }
  /// True until the planes of this scan are first moved.
  [[nodiscard]] bool untouched() const { return untouched_; }
  [[nodiscard]] bool throughCanal() const { return throughCanal_; }
  [[nodiscard]] bool onScrew() const { return windowBeforeScrew_.has_value(); }
  /// In millimetres; 0 for a slice.
  [[nodiscard]] double slab() const { return slab_; }
  [[nodiscard]] bool showOutlines() const { return showOutlines_; }
  [[nodiscard]] bool showCrossHairs() const { return showCrossHairs_; }

 Q_SIGNALS:
  void changed();
  /// Just before the slices leap to other planes.
  void aboutToSnap();

 private:
  struct View {
    Vec3 focus = Vec3::Zero();         ///< Appears in the middle, whatever its depth.
    Vec2 field = Vec2::Constant(200);  ///< Millimetres that must fit across and down, before zoom.
  };

  static View viewAround(const Pose& pose);
  [[nodiscard]] ViewFrame frameOf(Plane plane, const View& view, const Mat3& axes, const Vec3& crossing,
                                  const Vec2& size) const;
  void leaveScrew();
  View& viewOf(Plane plane) { return views_.at(static_cast<std::size_t>(plane)); }

  Grid grid_;
  Vec3 crossing_ = Vec3::Zero();
  Mat3 axes_ = Mat3::Identity();
  std::array<View, 3> views_;
  double zoom_ = 1;
  GreyWindow window_;
  GreyWindow firstWindow_;
  std::optional<GreyWindow> windowBeforeScrew_;
  GreyWindow screwWindow_;
  double slab_ = 0;
  bool prone_ = false;
  bool snapped_ = false;
  bool untouched_ = true;
  bool throughCanal_ = false;
  bool showOutlines_ = true;
  bool showCrossHairs_ = true;
};

}  // namespace endplate
