#pragma once

#include "inference/model/torch_module.h"

namespace endplate {

/// Seconds for one forward pass on the CPU, with random weights, in 32-bit floats, with normalisation
/// folded away, and in the faster of the two memory layouts.
double timeBaseline(Baseline baseline);

}  // namespace endplate
