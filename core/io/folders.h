#pragma once

#include "core/io/dicom/dicom_file.h"
#include "core/io/scan.h"

namespace endplate {

/// In a fixed order. A linked folder is followed once; one that may not be read is left out.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path& top, bool toAnyDepth,
                                           const Work& work);

/// assembleSeries, reading pixels where it asks for them. Each series gets `path`.
std::vector<Series> seriesIn(const DicomFiles& files, const std::filesystem::path& path, const Work& work);

}  // namespace endplate
