#include "app/desktop/bench/stock_views.h"

#include <vtkAOSDataArrayTemplate.h>
#include <vtkImageData.h>
#include <vtkImageProperty.h>
#include <vtkImageResliceMapper.h>
#include <vtkImageSlice.h>
#include <vtkPointData.h>
#include <vtkRenderWindow.h>
#include <vtkRenderer.h>

#include "render/scenes/camera.h"

namespace endplate {
namespace {

template <class T>
vtkSmartPointer<vtkImageData> wrap(const Image<T>& image) {
  const Grid& grid = image.grid();
  const vtkNew<vtkAOSDataArrayTemplate<T>> voxels;
  voxels->SetArray(const_cast<T*>(image.data()), static_cast<vtkIdType>(grid.voxelCount()), 1);
  auto data = vtkSmartPointer<vtkImageData>::New();
  data->SetDimensions(grid.size.data());
  data->SetSpacing(grid.spacing.data());
  data->SetOrigin(grid.origin.data());
  data->SetDirectionMatrix(Mat3(grid.direction.transpose()).data());
  data->GetPointData()->SetScalars(voxels);
  return data;
}

}  // namespace

struct StockViews::View {
  vtkNew<vtkRenderWindow> window;
  vtkNew<vtkRenderer> renderer;
};

StockViews::StockViews(const Volume& volume, const GreyWindow& window) {
  const auto data = std::visit([](const auto& image) { return wrap(image); }, volume.image);
  for (auto& view : views_) {
    const vtkNew<vtkImageResliceMapper> mapper;
    mapper->SetInputData(data);
    mapper->SliceFacesCameraOn();
    mapper->SliceAtFocalPointOn();
    const vtkNew<vtkImageSlice> slice;
    slice->SetMapper(mapper);
    slice->GetProperty()->SetInterpolationTypeToLinear();
    slice->GetProperty()->SetColorWindow(window.width);
    slice->GetProperty()->SetColorLevel(window.level);
    view = std::make_unique<View>();
    view->renderer->AddViewProp(slice);
    view->window->SetOffScreenRendering(1);
    view->window->SetMultiSamples(0);
    view->window->AddRenderer(view->renderer);
  }
}

StockViews::~StockViews() = default;

void StockViews::draw(Plane plane, const ViewFrame& frame) {
  const View& view = *views_.at(static_cast<std::size_t>(plane));
  aimCamera(*view.renderer, frame);
  view.window->SetSize(frame.width, frame.height);
  view.window->Render();
  view.window->WaitForCompletion();
}

}  // namespace endplate
