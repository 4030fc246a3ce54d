#pragma once

#include "inference/model/training_plan.h"

namespace endplate {

/// Trains one network and writes its weights. False if the listener stopped it first.
bool train(const TrainingPlan& plan, const TrainingListener& listener);

}  // namespace endplate
