#include "render/scenes/slice_scene.h"

#include "render/scenes/outline_layer.h"

namespace endplate {
namespace {

void brightenBySlab(const Volume& volume, const SliceState& state, Picture& picture) {
  // Under a millimetre apart in a 10 mm slab, which neither a screw nor a cortex slips through.
  constexpr int kMostLayersPerSide = 6;
  const int layers = std::min(kMostLayersPerSide,
                              static_cast<int>(std::ceil(state.slab / 2 / volume.grid().spacing.minCoeff())));
  Picture layer;
  for (int n = -layers; n <= layers; ++n) {
    if (n == 0) continue;
    ViewFrame frame = state.frame;
    frame.centre += frame.into() * state.slab / 2 * n / layers;
    drawGrey(volume, frame, state.window, layer);
    // Greys are in the order of their numbers. A gap's stripes stay, so that it still shows.
    std::ranges::transform(picture.pixels, layer.pixels, picture.pixels.begin(),
                           [](Colour own, Colour other) {
                             return own == kGapColour || other == kGapColour ? own : std::max(own, other);
                           });
  }
}

}  // namespace

void drawSlice(const Volume& volume, const SliceState& state, Picture& picture) {
  drawGrey(volume, state.frame, state.window, picture);
  if (state.slab > 0) brightenBySlab(volume, state, picture);
  const double lineWidth = std::max(1.6, std::min(picture.width, picture.height) / 190.0);
  drawOutlines(state.shapes, state.frame, lineWidth, picture);
}

}  // namespace endplate
