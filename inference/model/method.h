#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace endplate {

/// The ways to find vertebrae. All hand their finds to the same segmenter.
enum class Method : std::uint8_t { Yolo, PlaneUNet, DenseUNet };

inline constexpr std::array kMethods{Method::Yolo, Method::PlaneUNet, Method::DenseUNet};

/// As on the command line, and in the name of the method's weights.
constexpr std::string_view nameOf(Method method) {
  return std::array{"yolo", "plane-unet", "dense-unet"}.at(static_cast<std::size_t>(method));
}

}  // namespace endplate
