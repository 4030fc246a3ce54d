#pragma once

#include <filesystem>

#include "inference/evaluation/overlay.h"

namespace endplate {

void writePng(const Picture& picture, const std::filesystem::path& file);

}  // namespace endplate
