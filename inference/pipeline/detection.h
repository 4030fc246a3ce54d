#pragma once

#include "inference/pipeline/analysis.h"

namespace endplate {

/// findVertebrae once more, for a spine that has turned out to stand along these axes.
Spine findAlong(const Volume& volume, const Spine& found, const Mat3& axes, const Model& model,
                const Work& work);

}  // namespace endplate
