#pragma once

#include <array>
#include <vector>

namespace endplate {

/// A closed surface in patient space. Triangles run anticlockwise when seen from outside.
struct Mesh {
  std::vector<std::array<float, 3>> points;
  std::vector<std::array<int, 3>> triangles;
};

}  // namespace endplate
