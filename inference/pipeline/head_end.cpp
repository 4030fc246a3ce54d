#include "inference/pipeline/head_end.h"

#include <numeric>

#include "core/execution/parallel.h"
#include "inference/pipeline/cropper.h"
#include "inference/pipeline/mask_reading.h"
#include "inference/pipeline/model.h"

namespace endplate {

bool pediclesLookUpright(std::span<const Vertebra> segmented) {
  double height = 0;
  for (const Vertebra& vertebra : segmented) {
    const Pose& pose = vertebra.pose;
    height += pose.superior().dot(pose.canalCentre - pose.centroid) / pose.bodySize.z();
  }
  return height >= 0.1 * static_cast<double>(segmented.size());
}

bool isUpsideDown(const Volume& volume, std::span<const Vertebra> vertebrae, const Model& model,
                  const Work& work) {
  constexpr std::size_t kMostTried = 3;
  const std::size_t count = std::min(kMostTried, vertebrae.size());
  const std::span tried = vertebrae.subspan((vertebrae.size() - count) / 2, count);
  const Cropper cropper(volume, tried, model.description.segmenter);
  std::vector<double> votes(2 * count);
  parallelFor(static_cast<int>(votes.size()), [&](int n) {
    work.throwIfStopped();
    const bool turned = n % 2 == 1;
    Pose pose = tried[n / 2].pose;
    if (turned) pose.axes = upsideDown(pose.axes);
    const Image<float> crop = cropper.cut(cropOf(model, pose));
    votes[n] = (turned ? 1 : -1) * expectedDice(model.networks->segment({&crop, 1}).front().logits, crop);
  });
  return std::reduce(votes.begin(), votes.end()) > 0;
}

}  // namespace endplate
