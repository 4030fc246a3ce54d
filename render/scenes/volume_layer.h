#pragma once

#include <vtkRenderer.h>
#include <vtkSmartPointer.h>
#include <vtkVolume.h>

#include "render/scenes/grey_layer.h"

namespace endplate {

/// The scan itself as shaded bone, cast on the processor, which beats software OpenGL at it.
class VolumeLayer {
 public:
  /// What is bright in `window` is drawn. A null scan shows nothing, and frees the last one.
  void update(const std::shared_ptr<const Volume>& scan, const GreyWindow& window, vtkRenderer& renderer);

 private:
  std::shared_ptr<const Volume> scan_;
  GreyWindow bone_;
  vtkSmartPointer<vtkVolume> volume_;
};

}  // namespace endplate
