#include "inference/training/case_store.h"

#include "core/execution/parallel.h"
#include "core/volume/sampling.h"
#include "inference/training/fields.h"
#include "inference/training/scene_renderer.h"

namespace endplate {
namespace {

enum Interpolation : std::uint8_t { Linear, Nearest };
enum Padding : std::uint8_t { Zeros, Border };

template <class T>
Tensor tensorOf(const Image<T>& image, const torch::Device& device) {
  const Index3& size = image.grid().size;
  // NOLINTNEXTLINE(*-const-cast): from_blob has no constant form, and the view is only read
  return torch::from_blob(const_cast<T*>(image.data()), {size.z(), size.y(), size.x()},
                          c10::CppTypeToScalarType<T>::value)
      .to(device, c10::CppTypeToScalarType<T>::value, /*non_blocking=*/false, /*copy=*/true);
}

Tensor withBatchAndChannel(const Tensor& volume) { return volume.unsqueeze(0).unsqueeze(0); }

Tensor lookUp(const Tensor& source, const Tensor& positions, Interpolation interpolation, Padding padding) {
  const Tensor xyz = positions.slice(0, 0, 3).permute({1, 2, 3, 0}).unsqueeze(0);
  return torch::grid_sampler_3d(source, xyz, interpolation, padding, false)[0];
}

}  // namespace

CaseStore::CaseStore(const std::vector<TrainingCase>& cases, Index3 size, double spacing,
                     const torch::Device& device)
    : size_(std::move(size)), device_(device), cases_(cases.size()) {
  parallelFor(static_cast<int>(cases.size()), [&](int n) {
    const TrainingCase& item = cases[n];
    if (item.isRendered()) {
      const Tensor labels = tensorOf(item.voxels, device);
      cases_[n] = {.grid = item.voxels.grid(),
                   .values = boneFields(labels, item.voxels.grid().spacing, spacing > 1.5 ? 2 : 1),
                   .labels = withBatchAndChannel(labels.to(torch::kFloat))};
    } else {
      const Volume scan = shrink(scanOf(item), spacing);
      cases_[n] = {.grid = scan.grid(),
                   .values = withBatchAndChannel(tensorOf(std::get<Image<float>>(scan.image), device))};
    }
  });
}

Tensor CaseStore::positions(const std::vector<View>& views, const std::vector<const Grid*>& sources) const {
  // The geometry is worked out on a coarse lattice, and the device fills in between.
  constexpr std::int64_t kKnots = 17;
  constexpr std::int64_t kLattice = kKnots * kKnots * kKnots;
  std::vector<float> lattice(views.size() * 4 * kLattice);
  parallelFor(static_cast<int>(views.size()), [&](int n) {
    if (sources[n] == nullptr) return;
    float* out = &lattice[4 * kLattice * n];
    forEachVoxel(IndexBox{.end = Index3::Constant(kKnots)}, [&](int i, int j, int k) {
      const Vec3 position = (Vec3(i, j, k).array() / (kKnots - 1) - 0.5) * views[n].extent.array();
      const Vec3 index = sources[n]->toIndex(views[n].toCase(position));
      for (int axis = 0; axis < 3; ++axis) {
        out[axis * kLattice] = static_cast<float>((((2 * index[axis]) + 1) / sources[n]->size[axis]) - 1);
      }
      out[3 * kLattice] = static_cast<float>(views[n].depthInField(position));
      ++out;
    });
  });
  return interpolated(upload(lattice.data(), {std::ssize(views), 4, kKnots, kKnots, kKnots}, device_),
                      {size_.z(), size_.y(), size_.x()});
}

CaseStore::Scans CaseStore::scans(const std::vector<View>& views) const {
  std::vector<const Grid*> grids;
  std::vector<float> reach;
  for (const View& view : views) {
    grids.push_back(&cases_[view.caseIndex].grid);
    reach.push_back(view.extended ? std::numeric_limits<float>::max() : 1);
  }
  const Tensor at = positions(views, grids);

  std::vector<Tensor> grey(views.size());
  std::vector<Tensor> fields;
  std::vector<Tensor> labels;
  for (std::int64_t n = 0; n < std::ssize(views); ++n) {
    const Stored& stored = cases_[views[n].caseIndex];
    const Tensor values = lookUp(stored.values, at[n], Linear, Border);
    if (stored.labels.defined()) {
      fields.push_back(values);
      labels.push_back(lookUp(stored.labels, at[n], Nearest, Border)[0]);
    } else {
      grey[n] = values[0];
    }
  }
  if (!fields.empty()) {
    const Tensor rendered = renderScans(torch::stack(fields), torch::stack(labels));
    std::int64_t next = 0;
    for (Tensor& sample : grey) {
      if (!sample.defined()) sample = rendered[next++];
    }
  }
  const Tensor hounsfield = torch::stack(grey);
  const Tensor beyondCase =
      at.slice(1, 0, 3).abs().amax(1) > upload(reach.data(), {std::ssize(views), 1, 1, 1}, device_);
  return {.hounsfield = hounsfield.nan_to_num(0),
          .depth = at.select(1, 3).masked_fill(beyondCase | hounsfield.isnan(), -1)};
}

Tensor CaseStore::shares(const std::vector<View>& views, const std::vector<const Mask*>& masks) {
  std::vector<const Grid*> grids;
  grids.reserve(masks.size());
  for (const Mask* mask : masks) grids.push_back(mask == nullptr ? nullptr : &mask->grid());
  const Tensor at = positions(views, grids);
  std::vector<Tensor> result;
  for (std::int64_t n = 0; n < std::ssize(views); ++n) {
    if (masks[n] == nullptr) {
      result.push_back(torch::zeros_like(at[n][0]));
      continue;
    }
    Tensor& inside = masks_[masks[n]];
    if (!inside.defined())
      inside = withBatchAndChannel((tensorOf(*masks[n], device_) > kMaskSurface).to(torch::kFloat));
    result.push_back(lookUp(inside, at[n], Linear, Zeros)[0]);
  }
  return torch::stack(result);
}

}  // namespace endplate
