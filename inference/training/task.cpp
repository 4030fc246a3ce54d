#include "inference/training/task.h"

#include <ATen/autocast_mode.h>

#include "core/spine/level_evidence.h"

namespace endplate {

MixedPrecision::MixedPrecision() {
  at::autocast::set_autocast_dtype(at::kCUDA, at::kBFloat16);
  at::autocast::set_autocast_enabled(at::kCUDA, true);
}

MixedPrecision::~MixedPrecision() {
  at::autocast::set_autocast_enabled(at::kCUDA, false);
  at::autocast::clear_cache();
}

Tensor lookLoss(const Tensor& logits, const Tensor& looks) {
  const Tensor all = torch::arange(kLookCount, logits.options()).unsqueeze(0);
  const auto region = [](const Tensor& look) {
    return (look >= lookOf(Level::T1)).to(torch::kInt) + (look >= lookOf(Level::L1)) + (look >= kSacralLook);
  };
  const Tensor logProbability = logits.log_softmax(1);
  const Tensor otherRegion = region(all) != region(looks.unsqueeze(1));
  return -logProbability.gather(1, looks.to(torch::kLong).unsqueeze(1)).squeeze(1) -
         logProbability.masked_fill(otherRegion, -1e4).logsumexp(1);
}

}  // namespace endplate
