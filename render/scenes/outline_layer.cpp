#include "render/scenes/outline_layer.h"

#include "core/volume/run_sampling.h"
#include "core/volume/volume.h"

namespace endplate {
namespace {

using Point = Eigen::Vector2f;

struct Pen {
  Colour colour;
  float halfWidth;
};

Colour blend(Colour under, Colour over, float cover) {
  const auto share = static_cast<Colour>(cover * 256);
  const auto mix = [&](Colour channels) {
    return ((((over & channels) * share) + ((under & channels) * (256 - share))) >> 8U) & channels;
  };
  return kBlack | mix(0xff00ffU) | mix(0x00ff00U);
}

/// Smooth and with round ends. Several times faster than a general stroker on such short pieces.
void drawSegment(const Point& from, const Point& to, const Pen& pen, Picture& picture) {
  const float reach = pen.halfWidth + 0.5F;
  const Eigen::Array2i first = (from.cwiseMin(to).array() - reach + 0.5F).cast<int>().max(0);
  const Eigen::Array2i end = (from.cwiseMax(to).array() + reach + 0.5F)
                                 .cast<int>()
                                 .min(Eigen::Array2i(picture.width, picture.height));
  const Point along = to - from;
  const Point perLength = along / std::max(along.squaredNorm(), 1e-6F);
  for (int y = first.y(); y < end.y(); ++y) {
    for (int x = first.x(); x < end.x(); ++x) {
      const Point offset = Point(static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F) - from;
      const float cover = reach - (offset - along * std::clamp(offset.dot(perLength), 0.0F, 1.0F)).norm();
      if (cover > 0) picture(x, y) = blend(picture(x, y), pen.colour, std::min(cover, 1.0F));
    }
  }
}

/// One square of marching squares. `scores` run round it from its top left corner, with 0 on the surface.
void drawCell(const std::array<float, 4>& scores, const Point& corner, float size, const Pen& pen,
              Picture& picture) {
  const std::array corners{Point(0, 0), Point(1, 0), Point(1, 1), Point(0, 1)};
  std::array<Point, 4> crossings;
  int count = 0;
  for (int side = 0; side < 4; ++side) {
    const int next = (side + 1) % 4;
    if ((scores[side] > 0) == (scores[next] > 0)) continue;
    const float share = scores[side] / (scores[side] - scores[next]);
    crossings[count++] = corner + (corners[side] + (corners[next] - corners[side]) * share) * size;
  }
  for (int n = 0; n < count; n += 2) drawSegment(crossings[n], crossings[n + 1], pen, picture);
}

void drawOutline(const Mask& mask, const ViewFrame& frame, const Pen& pen, Picture& picture) {
  const Grid& grid = mask.grid();
  Eigen::AlignedBox2d bounds;
  Eigen::AlignedBox1d depths;
  for (const Vec3& corner : grid.corners()) {
    bounds.extend(frame.toPixel(corner));
    depths.extend(Eigen::Matrix<double, 1, 1>(frame.depthOf(corner)));
  }
  // Finer cells would only trace the facets of the trilinear field.
  const double cell = std::max(2.0, 0.7 * grid.spacing.minCoeff() / frame.pixelSize);
  bounds.clamp({Vec2(-cell, -cell), Vec2(frame.width + cell, frame.height + cell)});
  if (bounds.isEmpty() || depths.min().x() > 0 || depths.max().x() < 0) return;

  const Vec3 start = grid.toIndex(frame.toWorld(bounds.min()));
  const Vec3 across = grid.toIndex(frame.toWorld(bounds.min() + Vec2(cell, 0))) - start;
  const Vec3 down = grid.toIndex(frame.toWorld(bounds.min() + Vec2(0, cell))) - start;
  const Eigen::Array2i count = (bounds.sizes() / cell).cast<int>().array() + 2;
  std::vector<float> above(count.x());
  std::vector<float> below(count.x());
  for (int y = 0; y < count.y(); ++y) {
    std::swap(above, below);
    sampleRow(mask, start + down * y, across, below);
    for (float& score : below) score = (hasData(score) ? score : kMaskOutside) - kMaskSurface;
    for (int x = 1; x < count.x() && y > 0; ++x) {
      const std::array scores{above[x - 1], above[x], below[x], below[x - 1]};
      if (std::ranges::count_if(scores, [](float value) { return value > 0; }) % 4 == 0) continue;
      drawCell(scores, (bounds.min() + Vec2(x - 1, y - 1) * cell).cast<float>(), static_cast<float>(cell),
               pen, picture);
    }
  }
}

}  // namespace

void drawOutlines(std::span<const Shape> shapes, const ViewFrame& frame, double lineWidth, Picture& picture) {
  for (const bool selected : {false, true}) {
    for (const Shape& shape : shapes) {
      if (shape.selected != selected) continue;
      const Pen pen{.colour = shape.colour,
                    .halfWidth = static_cast<float>(lineWidth * (selected && !shape.implant ? 0.55 : 0.3))};
      drawOutline(*shape.mask, frame, pen, picture);
    }
  }
}

}  // namespace endplate
