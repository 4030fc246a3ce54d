#include "render/scenes/spine_scene.h"

#include <vtkActor.h>
#include <vtkAutoInit.h>
#include <vtkCellArray.h>
#include <vtkLight.h>
#include <vtkMatrix4x4.h>
#include <vtkPolyData.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkRenderWindow.h>
#include <vtkRenderer.h>
#include <vtkUnsignedCharArray.h>

#include "render/scenes/camera.h"
#include "render/scenes/mesh_layer.h"
#include "render/scenes/volume_layer.h"

VTK_MODULE_INIT(vtkRenderingOpenGL2)

namespace endplate {
namespace {

/// The three planes as faint squares with a bright rim.
class PlaneLayer {
 public:
  explicit PlaneLayer(vtkRenderer& renderer) {
    for (const Plane plane : kPlanes) {
      for (const bool rim : {true, false}) {
        const vtkNew<vtkPolyDataMapper> mapper;
        mapper->SetInputData(unitSquare(plane, rim));
        const vtkNew<vtkActor> actor;
        actor->SetMapper(mapper);
        actor->SetUserMatrix(placement_);
        actor->GetProperty()->LightingOff();
        actor->GetProperty()->SetColor(toRgb(colourOf(plane)).data());
        actor->GetProperty()->SetOpacity(rim ? 1 : 0.1);
        actor->GetProperty()->SetLineWidth(2);
        renderer.AddActor(actor);
      }
    }
  }

  void update(const SceneState& state) {
    Eigen::Matrix<double, 4, 4, Eigen::RowMajor> matrix = Eigen::Matrix4d::Identity();
    matrix.topLeftCorner<3, 3>() = state.axes * state.planeSize;
    matrix.topRightCorner<3, 1>() = state.crossing;
    placement_->DeepCopy(matrix.data());
  }

 private:
  static vtkSmartPointer<vtkPolyData> unitSquare(Plane plane, bool rim) {
    const int normal = static_cast<int>(plane);
    const vtkNew<vtkPoints> points;
    for (const auto& [u, v] : {std::pair(-0.5, -0.5), {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}) {
      const Vec3 corner = Vec3::Unit((normal + 1) % 3) * u + Vec3::Unit((normal + 2) % 3) * v;
      points->InsertNextPoint(corner.data());
    }
    auto square = vtkSmartPointer<vtkPolyData>::New();
    square->SetPoints(points);
    const vtkNew<vtkCellArray> cells;
    if (rim) {
      cells->InsertNextCell({0, 1, 2, 3, 0});
      square->SetLines(cells);
    } else {
      cells->InsertNextCell({0, 1, 2, 3});
      square->SetPolys(cells);
    }
    return square;
  }

  vtkNew<vtkMatrix4x4> placement_;
};

Picture readBack(vtkRenderWindow& window, int width, int height) {
  const vtkNew<vtkUnsignedCharArray> rgba;
  window.GetRGBACharPixelData(0, 0, width - 1, height - 1, 1, rgba);
  Picture picture;
  picture.resize(width, height);
  const unsigned char* pixel = rgba->GetPointer(0);
  for (int y = height - 1; y >= 0; --y) {
    for (int x = 0; x < width; ++x, pixel += 4) {
      picture(x, y) = kBlack | (Colour{pixel[0]} << 16U) | (Colour{pixel[1]} << 8U) | pixel[2];
    }
  }
  return picture;
}

}  // namespace

struct SpineScene::Parts {
  vtkNew<vtkRenderWindow> window;
  vtkNew<vtkRenderer> renderer;
  PlaneLayer planes{*renderer};
  MeshLayer meshes;
  VolumeLayer volume;
};

SpineScene::SpineScene() : parts_(std::make_unique<Parts>()) {
  vtkRenderWindow& window = *parts_->window;
  window.SetOffScreenRendering(1);
  window.SetMultiSamples(0);
  // Not SupportsOpenGL(): with no driver at all it says yes, and the first frame then crashes.
  window.Initialize();
  if (!window.GetInitialized()) {
    parts_.reset();
    return;
  }
  vtkRenderer& renderer = *parts_->renderer;
  renderer.SetBackground(toRgb(kSceneBackground).data());
  // Faint squares and bone of one colour need no sorted blending, which would cost several passes.
  renderer.SetUseOIT(false);
  renderer.SetUseFXAA(true);
  const vtkNew<vtkLight> light;
  light->SetLightTypeToCameraLight();
  light->SetDirectionAngle(28, -18);
  renderer.AddLight(light);
  window.AddRenderer(&renderer);
}

SpineScene::~SpineScene() = default;

std::optional<Picture> SpineScene::render(const SceneState& state) {
  if (!parts_) return std::nullopt;
  parts_->meshes.update(state.shapes, *parts_->renderer);
  parts_->volume.update(state.volume, state.window, *parts_->renderer);
  parts_->planes.update(state);
  aimCamera(*parts_->renderer, state.frame);
  parts_->window->SetSize(state.frame.width, state.frame.height);
  parts_->window->Render();
  return readBack(*parts_->window, state.frame.width, state.frame.height);
}

}  // namespace endplate
