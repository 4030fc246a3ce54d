#include "render/scenes/mesh_layer.h"

#include <vtkActor.h>
#include <vtkCellArray.h>
#include <vtkFloatArray.h>
#include <vtkPointData.h>
#include <vtkPolyData.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkRenderer.h>

#include "render/mesh/mesh_of_mask.h"

namespace endplate {
namespace {

vtkSmartPointer<vtkPolyData> toPolyData(const Mesh& mesh) {
  const auto pointAt = [&](int index) { return Eigen::Vector3f(mesh.points[index].data()); };
  std::vector<Eigen::Vector3f> sums(mesh.points.size(), Eigen::Vector3f::Zero());
  const vtkNew<vtkCellArray> triangles;
  for (const auto& [a, b, c] : mesh.triangles) {
    triangles->InsertNextCell({a, b, c});
    const Eigen::Vector3f normal = (pointAt(b) - pointAt(a)).cross(pointAt(c) - pointAt(a));
    for (const int corner : {a, b, c}) sums[corner] += normal;
  }
  const vtkNew<vtkPoints> points;
  const vtkNew<vtkFloatArray> normals;
  normals->SetNumberOfComponents(3);
  for (std::size_t n = 0; n < sums.size(); ++n) {
    points->InsertNextPoint(mesh.points[n].data());
    normals->InsertNextTypedTuple(sums[n].normalized().eval().data());
  }
  auto surface = vtkSmartPointer<vtkPolyData>::New();
  surface->SetPoints(points);
  surface->SetPolys(triangles);
  surface->GetPointData()->SetNormals(normals);
  return surface;
}

vtkSmartPointer<vtkActor> actorOf(const Mask& mask) {
  const vtkNew<vtkPolyDataMapper> mapper;
  mapper->SetInputData(toPolyData(displayMeshOf(mask)));
  mapper->StaticOn();
  auto actor = vtkSmartPointer<vtkActor>::New();
  actor->SetMapper(mapper);
  vtkProperty* look = actor->GetProperty();
  look->BackfaceCullingOn();
  look->SetAmbient(0.25);
  look->SetDiffuse(0.8);
  look->SetSpecular(0.12);
  look->SetSpecularPower(20);
  return actor;
}

}  // namespace

void MeshLayer::update(std::span<const Shape> shapes, vtkRenderer& renderer) {
  std::erase_if(actors_, [&](const auto& entry) {
    const bool gone = std::ranges::find(shapes, entry.first, &Shape::mask) == shapes.end();
    if (gone) renderer.RemoveActor(entry.second);
    return gone;
  });
  const bool anySelected = std::ranges::any_of(shapes, &Shape::selected);
  const bool anyImplant = std::ranges::any_of(shapes, &Shape::implant);
  for (const Shape& shape : shapes) {
    vtkSmartPointer<vtkActor>& actor = actors_[shape.mask];
    if (actor == nullptr) {
      actor = actorOf(*shape.mask);
      renderer.AddActor(actor);
    }
    // With screws in it the bone turns to pale glass, and the colours are left to their grades.
    constexpr Colour kGlass = 0xffdfe6ee;
    const bool glass = anyImplant && !shape.implant;
    const double glassOpacity = shape.selected ? 0.4 : 0.26;
    actor->GetProperty()->SetOpacity(glass ? glassOpacity : 1);
    actor->GetProperty()->SetColor(
        toRgb(glass ? kGlass : shape.colour, shape.selected || !anySelected || anyImplant ? 1 : 0.7).data());
  }
}

}  // namespace endplate
