#pragma once

#include "core/io/scan.h"

namespace endplate {

/// Whether the name is that of a NIfTI, NRRD or MetaImage file.
bool isImageFile(const std::filesystem::path& file);

/// From the header alone; a file that cannot be opened gets its `problem`.
Series describeImageFile(const std::filesystem::path& file);

Scan loadImageFile(const Series& series, const Work& work);

Image<float> middleSliceOfImageFile(const std::filesystem::path& path);

}  // namespace endplate
