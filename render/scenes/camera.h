#pragma once

#include <vtkCamera.h>
#include <vtkRenderer.h>

#include "render/scenes/view_frame.h"

namespace endplate {

/// Makes the renderer's camera see what the frame does.
inline void aimCamera(vtkRenderer& renderer, const ViewFrame& frame) {
  constexpr double kDistance = 3000;
  vtkCamera* camera = renderer.GetActiveCamera();
  camera->ParallelProjectionOn();
  camera->SetFocalPoint(frame.centre.data());
  camera->SetPosition((frame.centre - frame.into() * kDistance).eval().data());
  camera->SetViewUp((-frame.down).eval().data());
  camera->SetParallelScale(frame.height * frame.pixelSize / 2);
  renderer.ResetCameraClippingRange();
}

}  // namespace endplate
