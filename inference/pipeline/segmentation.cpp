#include <atomic>
#include <thread>

#include "core/execution/parallel.h"
#include "core/spine/level_counting.h"
#include "core/spine/overlaps.h"
#include "core/spine/pose_from_mask.h"
#include "core/volume/sampling.h"
#include "inference/pipeline/chain.h"
#include "inference/pipeline/cropper.h"
#include "inference/pipeline/detection.h"
#include "inference/pipeline/head_end.h"
#include "inference/pipeline/mask_reading.h"
#include "inference/pipeline/model.h"

namespace endplate {
namespace {

/// Whether the mask has shown a crop to be further off than most that the segmenter was trained on.
bool wasFarOff(const Pose& first, const Pose& refined) {
  return (first.centroid - refined.centroid).norm() > 0.17 * refined.bodySize.y() ||
         degrees(Eigen::AngleAxisd(first.axes.transpose() * refined.axes).angle()) > 15 ||
         std::abs(std::log(first.bodySize.y() / refined.bodySize.y())) > 0.3;
}

/// An unsure mask changes with its crop, and the refined pose is steadier than the detector's. The sacrum
/// and a cut body are not worth the time.
bool needsAnotherCrop(const Pose& first, const Vertebra& refined, const Segmentation& segmentation,
                      const Image<float>& crop) {
  const auto shows = [&](const Vec3& point) { return hasData(sampleAt(crop, crop.grid().toIndex(point))); };
  if (refined.evidence[kSacralLook] > 0.5 || !bodyIsSeen(first, shows)) return false;
  return wasFarOff(first, refined.pose) || expectedDice(segmentation.logits, crop) < 0.89;
}

void segmentAll(std::span<Vertebra> vertebrae, const Volume& volume, const Model& model, Keep keep,
                const Work& work, const std::function<void(const Vertebra&)>& onSegmented) {
  const Cropper cropper(volume, vertebrae, model.description.segmenter);
  const int count = static_cast<int>(vertebrae.size());
  const int batch = model.networks->batchSize();
  std::atomic<int> done = 0;
  const auto segmentGroup = [&](int group) {
    work.throwIfStopped();
    const int size = std::min(batch, count - (group * batch));
    const std::span members = vertebrae.subspan(static_cast<std::size_t>(group) * batch, size);
    std::vector<Image<float>> crops(size);
    parallelFor(size, [&](int n) { crops[n] = cropper.cut(cropOf(model, members[n].pose)); });
    const std::vector<Segmentation> results = model.networks->segment(crops);
    parallelFor(size, [&](int n) {
      Vertebra first = members[n];
      members[n] = readSegmentation(first, results[n], crops[n], volume, keep);
      if (keep == Keep::Nothing && needsAnotherCrop(first.pose, members[n], results[n], crops[n])) {
        first.pose = members[n].pose;
        crops[n] = cropper.cut(cropOf(model, first.pose));
        Vertebra second =
            readSegmentation(first, model.networks->segment({&crops[n], 1}).front(), crops[n], volume, keep);
        // The refined centroid of a cut body can lie in padding, which is no reason to lose it.
        if (second.confidence > 0) members[n] = std::move(second);
      }
      work.report(static_cast<double>(++done) / count);
      if (onSegmented) onSegmented(members[n]);
    });
  };
  // On a CPU, one vertebra to each core keeps all of them busy between the convolutions too. An odd one out
  // does better with all cores to itself.
  const int cores = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
  const int sideBySide = batch > 1 ? 0 : count - (count % cores == 1 ? 1 : 0);
  parallelFor(sideBySide, segmentGroup);
  for (int group = sideBySide; group * batch < count; ++group) segmentGroup(group);
}

/// Two finds can turn out to be one vertebra once their masks have moved them.
void dropDoubles(std::vector<Vertebra>& chain) {
  for (std::size_t n = 1; n < chain.size();) {
    const Vertebra& upper = chain[n - 1];
    const Vertebra& lower = chain[n];
    if ((upper.pose.centroid - lower.pose.centroid).norm() >= 0.5 * usualDistance(upper.pose, lower.pose)) {
      ++n;
    } else {
      chain.erase(chain.begin() +
                  static_cast<std::ptrdiff_t>(upper.confidence < lower.confidence ? n - 1 : n));
    }
  }
}

void addFinding(Spine& spine, const SpineFinding& finding) {
  if (std::ranges::count(spine.findings, finding.code, &SpineFinding::code) == 0)
    spine.findings.push_back(finding);
}

Spine segmentSpine(const Volume& volume, const Spine& found, const Model& model, const Work& work,
                   const std::function<void(const Vertebra&)>& onSegmented, Keep keep) {
  std::vector<Vertebra> chain = found.vertebrae;
  if (found.sacrum && keep == Keep::Nothing) chain.push_back(*found.sacrum);
  segmentAll(chain, volume, model, keep, work, [&](const Vertebra& vertebra) {
    if (onSegmented && (!found.sacrum || vertebra.id != found.sacrum->id)) onSegmented(vertebra);
  });

  Spine spine{.vertebrae = chain};
  if (keep == Keep::Nothing) {
    constexpr double kLeastConfidence = 0.3;
    std::erase_if(chain, [](const Vertebra& body) { return body.confidence < kLeastConfidence; });
    dropDoubles(chain);
    spine = countLevels(std::move(chain));
    std::erase_if(spine.vertebrae, [](const Vertebra& vertebra) { return !vertebra.mask; });
    if (spine.vertebrae.empty()) addFinding(spine, {.code = SpineFinding::Code::NoVertebrae});
  } else if (std::ranges::count(chain, LevelSource::Confirmed, &Vertebra::levelSource) == 0) {
    spine = countLevels(std::move(chain), false);
  }
  settleOverlaps(spine);
  for (const SpineFinding& finding : found.findings) {
    if (finding.code == SpineFinding::Code::AnatomyContradictsTags && !spine.vertebrae.empty())
      addFinding(spine, finding);
  }
  if (model.networks->gpuFailed()) addFinding(spine, {.code = SpineFinding::Code::GpuFailed});
  return spine;
}

}  // namespace

Spine segmentVertebrae(const Volume& volume, const Spine& found, const Model& model, const Work& work,
                       const std::function<void(const Vertebra&)>& onSegmented, Keep keep) {
  Spine spine = segmentSpine(volume, found, model, work, onSegmented, keep);
  if (keep != Keep::Nothing || model.method != Method::Yolo) return spine;

  // Masks show when the detector had front and back, or head and foot, the wrong way round.
  const auto againAlong = [&](const Spine& near, const Mat3& axes) {
    return segmentSpine(volume, findAlong(volume, near, axes, model, {.stop = work.stop}), model, work, {},
                        keep);
  };
  if (totalConfidence(spine.vertebrae) < 0.7 * totalConfidence(found.vertebrae)) {
    Spine rolled = againAlong(found, meanAxes(found.vertebrae) * rotationAbout(Vec3::UnitZ(), 180));
    if (totalConfidence(rolled.vertebrae) > totalConfidence(spine.vertebrae)) spine = std::move(rolled);
  }
  if (pediclesLookUpright(spine.vertebrae) || !isUpsideDown(volume, spine.vertebrae, model, work))
    return spine;
  return againAlong(spine, upsideDown(meanAxes(spine.vertebrae)));
}

Vertebra segmentVertebra(const Volume& volume, const Vertebra& vertebra, const Model& model, Keep keep,
                         const Work& work) {
  Vertebra result = vertebra;
  segmentAll({&result, 1}, volume, model, keep, work, {});
  return result;
}

Spine segmentThoroughly(const Volume& volume, const Spine& segmented, const Model& model, const Work& work) {
  Spine spine = segmented;
  const SegmenterShape& shape = model.description.segmenter;
  const Cropper cropper(volume, spine.vertebrae, shape);
  parallelFor(static_cast<int>(spine.vertebrae.size()), [&](int n) {
    work.throwIfStopped();
    Vertebra& vertebra = spine.vertebrae[n];
    const Image<float> crop = cropper.cut(cropGrid(shape, vertebra.pose));
    Segmentation mean = std::move(model.networks->segment({&crop, 1}).front());
    int views = 1;
    for (const auto& [tilt, mirror] : {std::pair(0.0, -1.0), std::pair(5.0, 1.0), std::pair(-5.0, -1.0)}) {
      Grid grid = crop.grid();
      grid = Grid::centredOn(
          grid.centre(), grid.size, grid.spacing * (1 + (tilt / 100)),
          grid.direction * rotationAbout(Vec3(1, 0.5, 0.5), tilt) * Vec3(mirror, 1, 1).asDiagonal());
      const Image<float> other = cropper.cut(grid);
      const Image<float> logits =
          resample({.image = std::move(model.networks->segment({&other, 1}).front().logits)}, crop.grid());
      const auto share = 1 / static_cast<float>(++views);
      std::ranges::transform(
          mean.logits.voxels(), logits.voxels(), mean.logits.data(),
          [share](float sofar, float next) { return hasData(next) ? std::lerp(sofar, next, share) : sofar; });
    }
    if (Vertebra better = readSegmentation(vertebra, mean, crop, volume, Keep::Centroid); better.mask)
      vertebra = std::move(better);
  });
  settleOverlaps(spine);
  return spine;
}

}  // namespace endplate
