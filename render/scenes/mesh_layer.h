#pragma once

#include <map>

#include <vtkActor.h>
#include <vtkRenderer.h>
#include <vtkSmartPointer.h>

#include "render/scenes/shapes.h"

namespace endplate {

/// One actor for each mask on show. A mask is meshed once, and forgotten when it is no longer shown.
class MeshLayer {
 public:
  void update(std::span<const Shape> shapes, vtkRenderer& renderer);

 private:
  std::map<std::shared_ptr<const Mask>, vtkSmartPointer<vtkActor>> actors_;
};

/// The colour as VTK takes it, times `brightness`.
inline Vec3 toRgb(Colour colour, double brightness = 1) {
  return Vec3((colour >> 16U) & 255U, (colour >> 8U) & 255U, colour & 255U) * brightness / 255;
}

}  // namespace endplate
