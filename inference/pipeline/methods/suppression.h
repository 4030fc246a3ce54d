#pragma once

#include "inference/model/networks.h"

namespace endplate {

/// Non-maximum suppression in which the suppressed still vote: each body becomes the mean of the
/// proposals near its best one. Its confidence falls if few of the cells inside it voted.
std::vector<Vertebra> mergeProposals(std::vector<Proposal> proposals, double cellSize);

}  // namespace endplate
