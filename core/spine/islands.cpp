#include "core/spine/islands.h"

#include <vector>

namespace endplate {
namespace {

using Piece = std::vector<std::ptrdiff_t>;

/// The face-connected pieces of bone or of background. The first piece of background is the outside.
std::vector<Piece> piecesOf(const Mask& mask, bool bone) {
  const auto count = static_cast<std::ptrdiff_t>(mask.grid().voxelCount());
  const std::ptrdiff_t row = mask.grid().size.x();
  const std::ptrdiff_t slice = row * mask.grid().size.y();
  std::vector<std::uint8_t> open(count);
  std::ranges::transform(mask.voxels(), open.begin(),
                         [bone](std::int8_t score) { return (score > 0) == bone; });
  std::vector<Piece> pieces;
  for (std::ptrdiff_t seed = 0; seed < count; ++seed) {
    if (open[seed] == 0) continue;
    open[seed] = 0;
    Piece piece{seed};
    for (std::size_t next = 0; next < piece.size(); ++next) {
      // A step may wrap to the next row, but only between voxels of the rim, which are all outside.
      for (const std::ptrdiff_t step : {-slice, -row, std::ptrdiff_t{-1}, std::ptrdiff_t{1}, row, slice}) {
        const std::ptrdiff_t to = piece[next] + step;
        if (to < 0 || to >= count || open[to] == 0) continue;
        open[to] = 0;
        piece.push_back(to);
      }
    }
    pieces.push_back(std::move(piece));
  }
  return pieces;
}

}  // namespace

void removeIslands(Mask& mask) {
  const auto flip = [&](const Piece& piece) {
    for (const std::ptrdiff_t at : piece) mask.data()[at] = mask.data()[at] > 0 ? kMaskOutside : kMaskInside;
  };
  const std::vector<Piece> bone = piecesOf(mask, true);
  if (bone.empty()) return;
  const std::size_t largest = std::ranges::max_element(bone, {}, &Piece::size)->size();
  for (const Piece& piece : bone) {
    if (20 * piece.size() < largest) flip(piece);
  }
  const std::vector<Piece> background = piecesOf(mask, false);
  std::for_each(background.begin() + 1, background.end(), flip);
}

}  // namespace endplate
