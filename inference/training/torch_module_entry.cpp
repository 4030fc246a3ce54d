#include "inference/model/torch_module.h"
#include "inference/networks/baselines.h"
#include "inference/networks/torch_networks.h"
#include "inference/training/trainer.h"

/// The one symbol that this library exports; see torch_module.h.
extern "C" C10_EXPORT const endplate::TorchModule kEndplateTorchModule{
    .loadNetworks = endplate::loadTorchNetworks,
    .train = endplate::train,
    .timeBaseline = endplate::timeBaseline};
