#pragma once

#include "core/io/dicom/dicom_file.h"

class DcmDataset;

namespace endplate {

/// The transfer syntaxes that can be read: plain, then lossless, then lossy.
std::vector<const char*> readableSyntaxes();

/// Sets `format`, and makes one frame per image with its chunks. Throws if the pixels cannot be read.
void readPixelTags(DcmDataset& dataset, const std::string& transferSyntax, DicomFile& file);

/// Fills in each frame's geometry and rescale. Throws if any of it is missing or impossible.
void readFrameTags(DcmDataset& dataset, DicomFile& file);

}  // namespace endplate
