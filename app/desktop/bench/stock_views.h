#pragma once

#include <array>
#include <memory>

#include "render/scenes/grey_layer.h"

namespace endplate {

/// The baseline: three slices as VTK's documentation builds them, with vtkImageResliceMapper. They are
/// drawn off screen, and so are spared the copy to the window that ours pay for.
class StockViews {
 public:
  /// Shares the volume's voxels.
  StockViews(const Volume& volume, const GreyWindow& window);
  ~StockViews();
  StockViews(const StockViews&) = delete;
  StockViews& operator=(const StockViews&) = delete;

  /// Returns when the picture is complete.
  void draw(Plane plane, const ViewFrame& frame);

 private:
  struct View;
  std::array<std::unique_ptr<View>, 3> views_;
};

}  // namespace endplate
