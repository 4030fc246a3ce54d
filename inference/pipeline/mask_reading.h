#pragma once

#include "core/volume/volume.h"
#include "inference/model/networks.h"
#include "inference/pipeline/analysis.h"

namespace endplate {

/// Under this confidence a vertebra is flagged as doubtful.
inline constexpr double kDoubtfulBelow = 0.7;

/// The Dice that the network's own probabilities promise for its mask. It falls with the true one.
double expectedDice(const Image<float>& logits, const Image<float>& crop);

/// Turns the segmenter's answer for `crop` into the vertebra's mask, pose, flags and confidence.
Vertebra readSegmentation(Vertebra vertebra, const Segmentation& segmentation, const Image<float>& crop,
                          const Volume& scan, Keep keep);

}  // namespace endplate
