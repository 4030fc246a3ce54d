#include <cstdlib>

#include "app/installation/bundled_data.h"
#include "core/simulation/phantom/phantom.h"
#include "render/scenes/spine_scene.h"

// Succeeds if the 3D view can draw a red vertebra.
int main() try {
  using namespace endplate;
  useBundledData();
  const Spine spine = trueSpine(makePhantom({.first = Level::L1, .last = Level::L1}));
  const auto picture =
      SpineScene().render({.frame = {.pixelSize = 2, .width = 64, .height = 64},
                           .shapes = {{.mask = spine.vertebrae.front().mask, .colour = 0xffff0000}},
                           .planeSize = 1});
  const auto isRed = [](Colour colour) { return ((colour >> 16U) & 0xffU) > 2 * (colour & 0xffU) + 40; };
  return picture && std::ranges::count_if(picture->pixels, isRed) > 100 ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception&) {
  return EXIT_FAILURE;
}
