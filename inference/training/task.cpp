#include "inference/training/task.h"

#include "core/spine/level_evidence.h"

namespace endplate {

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
