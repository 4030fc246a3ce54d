#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "render/scenes/view_frame.h"

namespace endplate {

/// 0xffRRGGBB, which Qt draws without converting it.
using Colour = std::uint32_t;

/// Row by row, top row first.
struct Picture {
  int width = 0;
  int height = 0;
  std::vector<Colour> pixels;

  void resize(int newWidth, int newHeight) {
    width = newWidth;
    height = newHeight;
    pixels.resize(static_cast<std::size_t>(width) * height);
  }
  Colour& operator()(int x, int y) { return pixels[(static_cast<std::size_t>(y) * width) + x]; }
  Colour operator()(int x, int y) const { return pixels[(static_cast<std::size_t>(y) * width) + x]; }
};

inline constexpr Colour kBlack = 0xff000000;
/// Stripes of this colour stand where slices are missing.
inline constexpr Colour kGapColour = 0xff7a5312;

constexpr Colour colourOf(Plane plane) {
  return std::array<Colour, 3>{0xfff2d24b, 0xfff26b63, 0xff5ed183}.at(static_cast<std::size_t>(plane));
}

/// By id, so that a vertebra keeps its colour through every edit. None is a plane's colour.
constexpr Colour colourOfVertebra(int id) {
  constexpr std::array<Colour, 7> kColours{0xff62b5f5, 0xfff5a96b, 0xffb79cf7, 0xff58d5cf,
                                           0xfff291c4, 0xff8399f7, 0xffe3cfa8};
  return kColours.at(static_cast<std::size_t>(id) % kColours.size());
}

}  // namespace endplate
