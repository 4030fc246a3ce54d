#pragma once

#include <array>
#include <string>

#include "core/io/files/input_file.h"
#include "core/volume/volume.h"

namespace endplate {

/// XXH3's 128 bits: it tells scans apart and finds damage, but does not resist forgery.
using Digest = std::array<std::uint8_t, 16>;

Digest digestOf(std::span<const std::uint8_t> bytes);
/// Of the voxels, and of the geometry to a thousandth.
Digest digestOf(const Volume& volume);
std::string hexOf(const Digest& digest);

}  // namespace endplate
