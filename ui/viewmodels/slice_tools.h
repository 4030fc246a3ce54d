#pragma once

#include <QObject>

#include "core/spine/review.h"
#include "render/scenes/view_frame.h"

namespace endplate {

class Workspace;

enum class Tool : std::uint8_t { Navigate, Correct, Add, Brush, Eraser, Screw, Ruler, Angle };

/// Where the pointer is in one of the slices.
struct Pointer {
  ViewFrame frame;
  Vec2 pixel;

  [[nodiscard]] Vec3 point() const { return frame.toWorld(pixel); }
};

/// What the Correct tool lets the user hold, in pixels.
struct Handles {
  struct Tilt {
    Vec2 pixel;
    Plane plane;  ///< The plane on whose line it sits.
  };

  static constexpr double kReach = 16;
  static Handles of(const Pose& pose, const ViewFrame& frame);

  Vec2 centroid;
  std::vector<Tilt> tilts;
};

/// Whether a measurement lies in the frame's plane, and so is drawn there and can be picked.
bool liesIn(const Measurement& measurement, const ViewFrame& frame);

/// Turns the left button in a slice into navigation or an edit, according to the chosen tool.
class SliceTools : public QObject {
  Q_OBJECT

 public:
  explicit SliceTools(Workspace& workspace) : workspace_(workspace) {}

  void setTool(Tool tool);
  void scaleBrush(double factor);

  void press(const Pointer& pointer);
  /// With the button down or up.
  void move(const Pointer& pointer);
  void release(const Pointer& pointer);
  /// Takes back the drag or the measurement in progress. False if there is none.
  bool abandon();

  [[nodiscard]] Tool tool() const { return tool_; }
  [[nodiscard]] double brushRadius() const { return brushRadius_; }
  /// The measurement or screw being drawn; its last point is the pointer.
  [[nodiscard]] const Measurement& draft() const { return draft_; }
  /// The slices hold still meanwhile, or they would turn away from under the pointer.
  [[nodiscard]] bool holdingStill() const { return drag_ == Drag::Tilt || drag_ == Drag::ScrewPart; }
  /// One sentence on how to use the tool.
  [[nodiscard]] QString hint() const;

 Q_SIGNALS:
  void changed();

 private:
  enum class Drag : std::uint8_t { None, Click, Crossing, Centroid, Tilt, ScrewPart, Stroke, MeasuredPoint };

  Drag grabHandle(const Pointer& pointer);
  Drag grabScrew(const Pointer& pointer, const ReviewedScrew& entry);
  void moveScrew(const Pointer& pointer);
  Drag beginStroke(const Pointer& pointer);
  Drag beginMeasuring(const Pointer& pointer);
  void stroke(const Pointer& pointer);
  void click(const Pointer& pointer);
  void addMeasuredPoint(const Pointer& pointer);
  [[nodiscard]] bool leftThePress(const Pointer& pointer) const;

  Workspace& workspace_;
  Tool tool_ = Tool::Navigate;
  double brushRadius_ = 3;
  Drag drag_ = Drag::None;
  Pointer pressed_;
  Vec3 lastPoint_ = Vec3::Zero();
  Vertebra held_;
  ReviewedScrew heldScrew_;
  bool headHeld_ = false;
  bool tipHeld_ = false;
  std::pair<std::size_t, std::size_t> heldPoint_;  ///< Which measurement, and which of its points.
  Measurement draft_;
};

}  // namespace endplate
