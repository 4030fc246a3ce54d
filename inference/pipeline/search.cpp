#include "inference/pipeline/search.h"

#include "core/volume/sampling.h"
#include "inference/pipeline/methods/cylinders.h"
#include "inference/pipeline/methods/rough_poses.h"
#include "inference/pipeline/methods/slice_peaks.h"
#include "inference/pipeline/methods/suppression.h"

namespace endplate {

Eigen::AlignedBox3d boundsAlong(const Mat3& axes, const Grid& grid) {
  Eigen::AlignedBox3d bounds;
  for (const Vec3& corner : grid.corners()) bounds.extend(axes.transpose() * corner);
  return bounds;
}

Search::Search(const Volume& volume, const IndexBox& box, const Model& model)
    : model_(model),
      spacing_(model.description.sightOf(model.method).spacing),
      coarse_(shrink(volume, spacing_, box)) {}

// Tiles bound the memory and the wait for a cancel.
void Search::forEachTile(const Grid& whole, int longestCore, const Work& work,
                         const TileVisitor& visit) const {
  constexpr int kStep = Sight::kMultiple;
  const Index3 tiles = (whole.size.array() - 1) / (longestCore + 2 * kStep) + 1;
  const Index3 core = ((whole.size.array() / kStep - 1) / tiles.array() + 1) * kStep;
  int done = 0;
  forEachVoxel(IndexBox{.end = tiles}, [&](int i, int j, int k) {
    work.report(static_cast<double>(done++) / tiles.prod());
    const Index3 first = Index3(i, j, k).cwiseProduct(core);
    const Index3 from = (first.array() - kStep).max(0);
    const Index3 to = ((first + core).array() + kStep).min(whole.size.array());
    visit(resample(coarse_, whole.part(from, to - from)), whole.part(first, core));
  });
}

std::vector<Image<float>> Search::mapsOf(const Grid& whole, const GreyScale& grey, const Work& work) const {
  std::vector<Image<float>> maps;
  forEachTile(whole, 64, work, [&](const Image<float>& tile, const Grid& core) {
    const std::vector<Image<float>> parts = model_.networks->draw(tile, grey);
    const auto cornerOf = [&](const Grid& part) -> Index3 {
      return whole.toIndex(part.origin).array().round().cast<int>();
    };
    const Index3 shift = cornerOf(tile.grid());
    const IndexBox box{.first = cornerOf(core), .end = (cornerOf(core) + core.size).cwiseMin(whole.size)};
    for (std::size_t n = 0; n < parts.size(); ++n) {
      if (maps.size() == n) maps.emplace_back(whole);
      forEachVoxel(box, [&](int i, int j, int k) {
        maps[n](i, j, k) = parts[n](i - shift.x(), j - shift.y(), k - shift.z());
      });
    }
  });
  return maps;
}

std::vector<Vertebra> Search::bodiesIn(const Mat3& axes, Eigen::AlignedBox3d bounds, const Work& work) const {
  bounds.clamp(boundsAlong(axes, coarse_.grid()));
  if (bounds.isEmpty()) return {};
  const Vec3 voxels = (bounds.sizes() / spacing_).cwiseMax(Sight::kLeastSize);
  const Index3 size = (voxels / Sight::kMultiple).array().ceil().cast<int>() * Sight::kMultiple;
  const Grid whole = Grid::centredOn(axes * bounds.center(), size, Vec3::Constant(spacing_), axes);
  const Grid glance =
      Grid::centredOn(whole.centre(), Index3::Constant(32), bounds.sizes().cwiseMax(1) / 32, axes);
  const GreyScale grey = greyScaleOf(resample(coarse_, glance));

  std::vector<Vertebra> bodies;
  switch (model_.method) {
    case Method::Yolo: {
      std::vector<Proposal> proposals;
      forEachTile(whole, 160, work, [&](const Image<float>& tile, const Grid& core) {
        std::ranges::copy_if(model_.networks->propose(tile, grey), std::back_inserter(proposals),
                             [&](const Proposal& proposal) { return core.contains(proposal.pose.centroid); });
      });
      return mergeProposals(std::move(proposals), spacing_ * YoloShape::kStrides.front());
    }
    case Method::PlaneUNet:
      bodies = readCylinders(mapsOf(whole, grey, work));
      completeFromCanalCentres(bodies, axes);
      break;
    case Method::DenseUNet:
      bodies = readSlicePeaks(mapsOf(whole, grey, work).front());
      completeFromCentroids(bodies, axes);
      break;
  }
  return bodies;
}

}  // namespace endplate
