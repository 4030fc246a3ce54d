#pragma once

#include "render/scenes/grey_layer.h"
#include "render/scenes/shapes.h"

namespace endplate {

inline constexpr Colour kSceneBackground = 0xff090c10;

/// All that a picture of the 3D view depends on.
struct SceneState {
  ViewFrame frame;
  std::vector<Shape> shapes;
  Vec3 crossing = Vec3::Zero();
  Mat3 axes = Mat3::Identity();
  double planeSize = 100;                ///< The side of the three squares that stand for the planes.
  std::shared_ptr<const Volume> volume;  ///< If set, it is rendered too, as far as it is bright in `window`.
  GreyWindow window;

  bool operator==(const SceneState&) const = default;
};

/// The vertebrae's meshes and the three planes, drawn off screen by VTK. Use it on one thread only.
class SpineScene {
 public:
  SpineScene();
  ~SpineScene();
  SpineScene(const SpineScene&) = delete;
  SpineScene& operator=(const SpineScene&) = delete;

  /// Nothing if there is no usable OpenGL. Meshes each mask when it first sees it.
  std::optional<Picture> render(const SceneState& state);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace endplate
