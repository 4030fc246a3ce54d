#include "render/scenes/view_frame.h"

#include <utility>

namespace endplate {

ViewFrame ViewFrame::of(Plane plane, const Mat3& axes, const Vec3& centre, double field, int width,
                        int height) {
  return {.centre = centre,
          .right = axes.col(plane == Plane::Sagittal ? 1 : 0),
          .down = plane == Plane::Axial ? Vec3(axes.col(1)) : Vec3(-axes.col(2)),
          .pixelSize = field / std::max(std::min(width, height), 1),
          .width = width,
          .height = height};
}

Vec3 ViewFrame::toWorld(const Vec2& pixel) const {
  const Vec2 fromCentre = (pixel - Vec2(width, height) / 2) * pixelSize;
  return centre + right * fromCentre.x() + down * fromCentre.y();
}

Vec2 ViewFrame::toPixel(const Vec3& point) const {
  const Vec3 fromCentre = point - centre;
  return Vec2(fromCentre.dot(right), fromCentre.dot(down)) / pixelSize + Vec2(width, height) / 2;
}

ViewFrame ViewFrame::scaled(double factor) const {
  ViewFrame result = *this;
  result.pixelSize /= factor;
  result.width = static_cast<int>(std::lround(width * factor));
  result.height = static_cast<int>(std::lround(height * factor));
  return result;
}

ViewFrame ViewFrame::turned(int quarters) const {
  ViewFrame result = *this;
  for (int n = 0; n < quarters; ++n) result.down = -std::exchange(result.right, result.down);
  return result;
}

ViewFrame ViewFrame::towards(const ViewFrame& other, double share) const {
  const auto turnOf = [](const ViewFrame& frame) {
    return Eigen::Quaterniond((Mat3() << frame.right, frame.down, frame.into()).finished());
  };
  const Mat3 axes = turnOf(*this).slerp(share, turnOf(other)).toRotationMatrix();
  return {.centre = centre + (other.centre - centre) * share,
          .right = axes.col(0),
          .down = axes.col(1),
          .pixelSize = std::lerp(pixelSize, other.pixelSize, share),
          .width = other.width,
          .height = other.height};
}

std::string lettersOf(const Vec3& direction, const Mat3& body) {
  Vec3 share = body.transpose() * direction.normalized();
  std::string letters;
  while (letters.size() < 2) {
    Eigen::Index axis = 0;
    if (share.cwiseAbs().maxCoeff(&axis) <= 0.5) break;
    letters += share[axis] > 0 ? "LPS"[axis] : "RAI"[axis];
    share[axis] = 0;
  }
  return letters;
}

}  // namespace endplate
