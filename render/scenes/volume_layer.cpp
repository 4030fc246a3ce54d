#include "render/scenes/volume_layer.h"

#include <vtkAutoInit.h>
#include <vtkColorTransferFunction.h>
#include <vtkFixedPointVolumeRayCastMapper.h>
#include <vtkImageData.h>
#include <vtkPiecewiseFunction.h>
#include <vtkVolumeProperty.h>

#include "core/volume/sampling.h"

VTK_MODULE_INIT(vtkRenderingVolumeOpenGL2)

namespace endplate {
namespace {

/// The ray caster takes integers. These span four bone windows, which reaches into metal.
double codeOf(double grey, const GreyWindow& bone) { return 256 * (((grey - bone.level) / bone.width) + 1); }
constexpr double kLastCode = 1023;

/// Along the patient's axes, since the ray caster ignores an image's direction.
vtkSmartPointer<vtkImageData> coarseCodes(const Volume& scan, const GreyWindow& bone) {
  constexpr double kMostVoxels = 6e6;
  Eigen::AlignedBox3d bounds;
  for (const Vec3& corner : scan.grid().corners()) bounds.extend(corner);
  const double spacing = std::max(1.0, std::cbrt(bounds.volume() / kMostVoxels));
  const Index3 size = (bounds.sizes() / spacing).cast<int>().array() + 2;
  const Grid grid = Grid::centredOn(bounds.center(), size, Vec3::Constant(spacing), Mat3::Identity());
  auto image = vtkSmartPointer<vtkImageData>::New();
  image->SetDimensions(size.data());
  image->SetSpacing(grid.spacing.data());
  image->SetOrigin(grid.origin.data());
  image->AllocateScalars(VTK_UNSIGNED_SHORT, 1);
  const Image<float> greys = resample(shrink(scan, spacing), grid);
  std::ranges::transform(
      greys.voxels(), static_cast<std::uint16_t*>(image->GetScalarPointer()), [&](float grey) {
        return static_cast<std::uint16_t>(hasData(grey) ? std::clamp(codeOf(grey, bone), 0.0, kLastCode) : 0);
      });
  return image;
}

vtkSmartPointer<vtkVolume> volumeOf(const Volume& scan, const GreyWindow& bone) {
  const auto image = coarseCodes(scan, bone);
  const vtkNew<vtkFixedPointVolumeRayCastMapper> mapper;
  mapper->SetInputData(image);
  mapper->AutoAdjustSampleDistancesOff();
  mapper->SetSampleDistance(static_cast<float>(0.7 * image->GetSpacing()[0]));
  auto volume = vtkSmartPointer<vtkVolume>::New();
  volume->SetMapper(mapper);
  vtkVolumeProperty* look = volume->GetProperty();
  look->SetInterpolationTypeToLinear();
  look->ShadeOn();
  look->SetAmbient(0.45);
  look->SetDiffuse(0.8);
  return volume;
}

}  // namespace

void VolumeLayer::update(const std::shared_ptr<const Volume>& scan, const GreyWindow& window,
                         vtkRenderer& renderer) {
  if (scan != scan_) {
    if (volume_ != nullptr) renderer.RemoveVolume(std::exchange(volume_, nullptr));
    scan_ = scan;
    if (scan) {
      bone_ = boneWindowOf(*scan);
      volume_ = volumeOf(*scan, bone_);
      renderer.AddVolume(volume_);
    }
  }
  if (!scan) return;
  const auto at = [&](double share) { return codeOf(window.level + (share * window.width), bone_); };
  const vtkNew<vtkPiecewiseFunction> opacity;
  opacity->AddSegment(at(-0.16), 0, at(0.15), 0.7);
  const vtkNew<vtkColorTransferFunction> colours;
  colours->AddRGBSegment(at(-0.16), 0.8, 0.62, 0.45, at(0.15), 1, 0.97, 0.9);
  volume_->GetProperty()->SetScalarOpacity(opacity);
  volume_->GetProperty()->SetColor(colours);
}

}  // namespace endplate
