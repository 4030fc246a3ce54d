#include "render/mesh/mesh_of_mask.h"

#include <vtkCellArray.h>
#include <vtkFloatArray.h>
#include <vtkFlyingEdges3D.h>
#include <vtkImageData.h>
#include <vtkNew.h>
#include <vtkPointData.h>
#include <vtkPolyData.h>
#include <vtkWindowedSincPolyDataFilter.h>

#include "core/volume/sampling.h"

namespace endplate {
namespace {

// Enough to round off the steps of a binary mask, and too little to thin a process.
constexpr int kSmoothingIterations = 20;
constexpr double kPassBand = 0.06;

/// Takes a surface in voxel indices to patient space.
Mesh placed(vtkPolyData& surface, const Grid& grid) {
  Mesh mesh;
  mesh.points.resize(surface.GetNumberOfPoints());
  for (vtkIdType n = 0; n < surface.GetNumberOfPoints(); ++n) {
    Vec3 index;
    surface.GetPoint(n, index.data());
    Eigen::Map<Eigen::Vector3f>(mesh.points[n].data()) = grid.toWorld(index).cast<float>();
  }
  const bool mirrored = grid.direction.determinant() < 0;
  mesh.triangles.resize(surface.GetNumberOfPolys());
  for (vtkIdType n = 0; n < surface.GetNumberOfPolys(); ++n) {
    std::array<vtkIdType, 3> ids{};
    vtkIdType count = 0;
    surface.GetPolys()->GetCellAtId(n, count, ids.data());
    if (mirrored) std::swap(ids[1], ids[2]);
    std::ranges::transform(ids, mesh.triangles[n].begin(), [](vtkIdType id) { return static_cast<int>(id); });
  }
  return mesh;
}

/// Each edge between an inside and an outside voxel becomes a point, and each point two triangles.
int expectedTriangles(const Mask& mask) {
  int crossings = 0;
  forEachVoxel(IndexBox{.end = mask.grid().size.array() - 1}, [&](int i, int j, int k) {
    const bool inside = mask(i, j, k) > 0;
    for (const std::int8_t next : {mask(i + 1, j, k), mask(i, j + 1, k), mask(i, j, k + 1)}) {
      crossings += static_cast<int>(inside != (next > 0));
    }
  });
  return 2 * crossings;
}

Mask coarsened(const Mask& mask, double factor) {
  const Grid& fine = mask.grid();
  const Index3 size = (fine.size.cast<double>() / factor).array().ceil().cast<int>() + 2;
  Mask coarse(Grid::centredOn(fine.centre(), size, fine.spacing * factor, fine.direction), kMaskOutside);
  const IndexMap map(coarse.grid(), fine);
  // The corners of a tetrahedron: the fewest samples that keep a steep score from aliasing.
  const double reach = (factor - 1) / 4;
  const std::array offsets{Vec3(reach, reach, reach), Vec3(reach, -reach, -reach),
                           Vec3(-reach, reach, -reach), Vec3(-reach, -reach, reach)};
  forEachVoxel(IndexBox{.first = Index3::Ones(), .end = size.array() - 1}, [&](int i, int j, int k) {
    float sum = 0;
    for (const Vec3& offset : offsets) {
      const float score = sampleAt(mask, map(i, j, k) + offset);
      sum += hasData(score) ? score : kMaskOutside;
    }
    coarse(i, j, k) = static_cast<std::int8_t>(std::lrint(sum / 4));
  });
  return coarse;
}

}  // namespace

Mesh meshOf(const Mask& mask) {
  const Grid& grid = mask.grid();
  if (grid.size.minCoeff() < 2) return {};
  const vtkNew<vtkFloatArray> scores;
  scores->SetNumberOfValues(static_cast<vtkIdType>(grid.voxelCount()));
  std::ranges::copy(mask.voxels(), scores->GetPointer(0));
  const vtkNew<vtkImageData> image;
  image->SetDimensions(grid.size.data());
  image->GetPointData()->SetScalars(scores);

  const vtkNew<vtkFlyingEdges3D> contour;
  contour->SetInputData(image);
  contour->SetValue(0, kMaskSurface);
  contour->ComputeNormalsOff();
  contour->ComputeScalarsOff();
  contour->Update();
  if (contour->GetOutput()->GetNumberOfPolys() == 0) return {};

  const vtkNew<vtkWindowedSincPolyDataFilter> smoother;
  smoother->SetInputData(contour->GetOutput());
  smoother->SetNumberOfIterations(kSmoothingIterations);
  smoother->SetPassBand(kPassBand);
  smoother->NormalizeCoordinatesOn();
  smoother->Update();
  return placed(*smoother->GetOutput(), grid);
}

Mesh displayMeshOf(const Mask& mask, int triangles) {
  const double factor = std::sqrt(static_cast<double>(expectedTriangles(mask)) / triangles);
  return factor > 1 ? meshOf(coarsened(mask, factor)) : meshOf(mask);
}

}  // namespace endplate
