#pragma once

#include <span>

#include "core/spine/level_evidence.h"
#include "core/volume/grey_scale.h"
#include "inference/model/description.h"

namespace endplate {

/// One detector cell's vote for a vertebra, or for the top of the sacrum.
struct Proposal {
  Pose pose;
  double score = 0;
  LevelEvidence evidence{};
};

struct Segmentation {
  Image<float> logits;  ///< On the crop's grid.
  double presence = 0;  ///< The probability that the crop is centred on a vertebral body.
  LevelEvidence evidence{};
};

/// One method's network and the segmenter, free of LibTorch's types. Inputs are grey values on right-handed
/// grids, NaN where the scan has none. Safe to call from several threads.
class Networks {
 public:
  Networks() = default;
  Networks(const Networks&) = delete;
  Networks& operator=(const Networks&) = delete;
  virtual ~Networks() = default;

  /// For yolo.
  [[nodiscard]] virtual std::vector<Proposal> propose(const Image<float>& block,
                                                      const GreyScale& grey) const = 0;
  /// For the other methods: the probability maps that their readers in pipeline/methods take.
  [[nodiscard]] virtual std::vector<Image<float>> draw(const Image<float>& block,
                                                       const GreyScale& grey) const = 0;
  [[nodiscard]] virtual std::vector<Segmentation> segment(std::span<const Image<float>> crops) const = 0;

  /// How many crops are best segmented in one call.
  [[nodiscard]] virtual int batchSize() const = 0;
  [[nodiscard]] virtual bool onGpu() const = 0;
  /// True once a GPU chosen by Device::Auto has failed and the CPU has taken over.
  [[nodiscard]] virtual bool gpuFailed() const = 0;
  /// A checksum of the weights.
  [[nodiscard]] virtual std::string version() const = 0;
};

}  // namespace endplate
