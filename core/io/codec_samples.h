#pragma once

#include <array>

#include "core/io/scan.h"

namespace endplate {

inline constexpr std::array kSampleEncodings{"implicit-vr", "rle", "jpeg-lossless", "jpeg-ls", "jpeg-2000"};
/// "Phantom". It is stored in GB18030, which DCMTK can read only if it finds its character tables.
inline constexpr std::string_view kSamplePatient = "体模";

/// Writes a synthetic series in one of kSampleEncodings into an empty folder, to check an installation with.
void writeCodecSample(const Volume& volume, std::string_view encoding, const std::filesystem::path& folder);

}  // namespace endplate
