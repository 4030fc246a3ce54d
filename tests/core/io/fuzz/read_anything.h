#pragma once

#include <filesystem>
#include <string_view>

namespace endplate::test {

/// An input's first byte, modulo their number, says what the rest is.
enum class InputKind : char { Dicom, Nifti, Nrrd, MetaImage, Points, Review, Positions };

/// Separates the files of a DICOM input.
inline constexpr std::string_view kNextFile = "<next file>";

/// Reads the input in every way that Endplate can, through files in `scratch`. A review comes without its
/// checksum. Returns whether it opened; anything but a refusal or a sound result aborts or throws.
bool readAnything(std::string_view input, const std::filesystem::path& scratch);

}  // namespace endplate::test
