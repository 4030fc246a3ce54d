#pragma once

#include <span>

#include "core/io/dicom/dicom_file.h"

namespace endplate {

/// One 16-bit word per pixel, in which the stored bits are not yet masked. Throws Corrupt for data
/// that is damaged, ends early or holds a picture of another size than the header's.
void decompress(std::span<const std::uint8_t> data, const DicomFile& file, std::span<std::uint16_t> words);

}  // namespace endplate
