#pragma once

#include "ui/viewmodels/analyser.h"

namespace endplate {

/// The pipeline on the model that ships with the program, which is loaded by the first worker to need it.
AnalysisFunctions shippedNetworks();

}  // namespace endplate
