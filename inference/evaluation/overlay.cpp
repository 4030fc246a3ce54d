#include "inference/evaluation/overlay.h"

#include "core/volume/grey_scale.h"
#include "core/volume/sampling.h"
#include "inference/pipeline/chain.h"

namespace endplate {
namespace {

constexpr double kPixel = 0.6;
constexpr int kTile = 180;
using Colour = Eigen::Vector3f;

Colour colourOf(std::size_t n) {
  constexpr std::array<std::array<float, 3>, 5> kColours{
      {{1, 0.3F, 0.3F}, {0.3F, 1, 0.3F}, {0.35F, 0.55F, 1}, {1, 0.85F, 0.2F}, {1, 0.4F, 1}}};
  return Colour(kColours[n % kColours.size()].data());
}

class Painter {
 public:
  Painter(const Volume& scan, const Spine& spine, const LabelImage* reference, int width, int height)
      : scan_(scan), spine_(spine), reference_(reference), picture_{.width = width, .height = height} {
    picture_.pixels.resize(static_cast<std::size_t>(width) * height);
    const Grid around = spine.vertebrae.empty()
                            ? scan.grid()
                            : Grid::centredOn(spine.vertebrae[spine.vertebrae.size() / 2].pose.centroid,
                                              Index3::Constant(32), Vec3::Constant(3), Mat3::Identity());
    grey_ = greyScaleOf(resample(scan, around));
  }

  /// `pointAt(x, y)` gives the place in the patient of each of the panel's pixels.
  template <class PointAt>
  void panel(int left, int top, int width, int height, PointAt pointAt) {
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        const Vec3 point = pointAt(x, y);
        const int label = labelAt(point);
        const bool outline = label != labelAt(pointAt(x + 1, y)) || label != labelAt(pointAt(x, y + 1));
        const Colour colour = 255 * (outline ? Colour::Ones() : colourAt(point));
        Eigen::Map<Eigen::Matrix<std::uint8_t, 3, 1>>(
            picture_.pixels[(static_cast<std::size_t>(top + y) * picture_.width) + left + x].data()) =
            colour.cast<std::uint8_t>();
      }
    }
  }

  Picture take() { return std::move(picture_); }

 private:
  [[nodiscard]] int labelAt(const Vec3& point) const {
    if (reference_ == nullptr || !reference_->grid().contains(point)) return 0;
    const Index3 at = (reference_->grid().toIndex(point).array() + 0.5).cast<int>();
    return (*reference_)(at.x(), at.y(), at.z());
  }

  [[nodiscard]] Colour colourAt(const Vec3& point) const {
    const float value = valueAt(scan_, point);
    if (!hasData(value)) return {0, 0, 0.15F};
    Colour colour =
        Colour::Constant(std::clamp(0.25F + (0.33F * (value - grey_.tissue) / grey_.contrast), 0.0F, 1.0F));
    for (std::size_t n = 0; n < spine_.vertebrae.size(); ++n) {
      const Vertebra& vertebra = spine_.vertebrae[n];
      const Vec3 local = vertebra.pose.axes.transpose() * (point - vertebra.pose.centroid);
      if (local.squaredNorm() > 1e4) continue;
      const bool onPlane =
          std::abs(local.z()) < kPixel / 2 && local.norm() < 12 && local.head<2>().cwiseAbs().minCoeff() < 1;
      if (onPlane || local.norm() < 1.5 || (point - vertebra.pose.canalCentre).norm() < 1.5)
        return colourOf(n);
      if (vertebra.mask && scoreAt(*vertebra.mask, point) > kMaskSurface)
        colour = 0.72F * colour + 0.28F * colourOf(n);
    }
    return colour;
  }

  const Volume& scan_;
  const Spine& spine_;
  const LabelImage* reference_;
  Picture picture_;
  GreyScale grey_;
};

/// The point on the line through the centroids at this height; all in the spine's own axes.
Vec3 onSpine(const std::vector<Vec3>& centroids, double height) {
  const auto below =
      std::ranges::find_if(centroids, [height](const Vec3& centroid) { return centroid.z() < height; });
  Vec3 point = below == centroids.end() ? centroids.back() : *below;
  if (below != centroids.begin() && below != centroids.end()) {
    const Vec3 rise = *(below - 1) - *below;
    point += rise * (height - below->z()) / rise.z();
  }
  return {point.x(), point.y(), height};
}

}  // namespace

Picture overlayOf(const Volume& scan, const Spine& spine, const LabelImage* reference) {
  const Mat3 axes = spine.vertebrae.empty() ? Mat3::Identity() : meanAxes(spine.vertebrae);
  std::vector<Vec3> centroids;
  centroids.reserve(spine.vertebrae.size());
  for (const Vertebra& vertebra : spine.vertebrae)
    centroids.emplace_back(axes.transpose() * vertebra.pose.centroid);
  if (centroids.empty()) centroids.push_back(scan.grid().centre());
  Eigen::AlignedBox3d bounds;
  for (const Vec3& centroid : centroids) bounds.extend(centroid);

  const double top = bounds.max().z() + 75;
  const int height = static_cast<int>((bounds.sizes().z() + 150) / kPixel);
  const int sagittalWidth = static_cast<int>((bounds.sizes().y() + 115) / kPixel);
  const int coronalWidth = static_cast<int>((bounds.sizes().x() + 100) / kPixel);
  const int count = static_cast<int>(spine.vertebrae.size());
  const int rows = height / kTile;
  Painter painter(scan, spine, reference, sagittalWidth + coronalWidth + ((count + rows - 1) / rows * kTile),
                  height);
  painter.panel(0, 0, sagittalWidth, height, [&](int x, int y) -> Vec3 {
    const Vec3 point = onSpine(centroids, top - (y * kPixel));
    return axes * Vec3(point.x(), bounds.min().y() - 35 + (x * kPixel), point.z());
  });
  painter.panel(sagittalWidth, 0, coronalWidth, height, [&](int x, int y) -> Vec3 {
    const Vec3 point = onSpine(centroids, top - (y * kPixel));
    return axes * Vec3(bounds.min().x() - 50 + (x * kPixel), point.y(), point.z());
  });
  for (int n = 0; n < count; ++n) {
    const Pose& pose = spine.vertebrae[n].pose;
    painter.panel(sagittalWidth + coronalWidth + (n / rows * kTile), n % rows * kTile, kTile, kTile,
                  [&](int x, int y) -> Vec3 {
                    return pose.canalCentre +
                           pose.axes * Vec3(x - (kTile / 2.0), y - (kTile / 2.0), 0) * kPixel;
                  });
  }
  return painter.take();
}

}  // namespace endplate
