#pragma once

#include <future>

#include "app/cli/output_options.h"
#include "core/io/import.h"
#include "inference/pipeline/analysis.h"

namespace endplate {

/// LibTorch loads on a thread of its own while the scan does.
using FutureModel = std::shared_future<std::shared_ptr<const Model>>;

void addSecondOpinionFlag(CLI::App& app, bool& wanted);

/// Finds the vertebrae or, if there are `points`, takes exactly those.
void analyseAndWrite(const Scan& scan, double loadSeconds, const FutureModel& futureModel,
                     const std::vector<ImportedPoint>& points, bool secondOpinion,
                     const OutputOptions& output, const Work& work);

}  // namespace endplate
