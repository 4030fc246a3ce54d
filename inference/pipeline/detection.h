#pragma once

#include "inference/pipeline/analysis.h"

namespace endplate {

/// findVertebrae once more, for a spine that has turned out to be upside down.
Spine findOtherWayUp(const Volume& volume, const Spine& found, const Model& model, const Work& work);

}  // namespace endplate
