#include "ui/viewmodels/navigator.h"

#include <utility>

namespace endplate {

void Navigator::showScan(const Grid& grid, const GreyWindow& window) {
  grid_ = grid;
  window_ = firstWindow_ = window;
  windowBeforeScrew_.reset();
  screwWindow_ = windowOf(WindowPreset::Metal, window);
  crossing_ = grid.centre();
  axes_.setIdentity();
  zoom_ = 1;
  snapped_ = false;
  untouched_ = true;
  const Vec3 extent = grid.steps().cwiseAbs() * grid.size.cast<double>();
  for (const Plane plane : kPlanes) {
    const ViewFrame turned = ViewFrame::of(plane, axes_, crossing_, 1, 1, 1);
    viewOf(plane) = {.focus = crossing_,
                     .field = Vec2(extent.dot(turned.right), extent.dot(turned.down)).cwiseAbs()};
  }
  Q_EMIT changed();
}

Navigator::View Navigator::viewAround(const Pose& pose) {
  // Body and spinous process reach about equally far from just in front of the canal's middle.
  return {.focus = pose.centroid + 0.8 * (pose.canalCentre - pose.centroid),
          .field = Vec2::Constant(50 + (1.7 * pose.bodySize.x()))};
}

void Navigator::snapTo(const Pose& pose) {
  Q_EMIT aboutToSnap();
  leaveScrew();
  if (untouched_) zoom_ = 1;
  axes_ = pose.axes;
  views_.fill(viewAround(pose));
  follow(pose);
}

void Navigator::snapToScrew(const Pose& pose) {
  Q_EMIT aboutToSnap();
  if (!onScrew()) windowBeforeScrew_ = std::exchange(window_, screwWindow_);
  if (untouched_) zoom_ = 1;
  axes_ = pose.axes;
  views_.fill({.focus = pose.centroid, .field = Vec2::Constant(pose.bodySize.y() + 45)});
  viewOf(Plane::Coronal).field.setConstant(55);
  follow(pose);
}

void Navigator::leaveScrew() {
  if (windowBeforeScrew_) screwWindow_ = std::exchange(window_, *windowBeforeScrew_);
  windowBeforeScrew_.reset();
}

void Navigator::follow(const Pose& pose) {
  crossing_ = throughCanal_ || onScrew() ? pose.canalCentre : pose.centroid;
  for (View& view : views_) {
    view.focus = pose.centroid + pose.axes * axes_.transpose() * (view.focus - pose.centroid);
  }
  axes_ = pose.axes;
  snapped_ = true;
  untouched_ = false;
  Q_EMIT changed();
}

void Navigator::turnThrough(const std::vector<Vec3>& points) {
  const Vec3 along = (points.at(1) - points.front()).normalized();
  const Vec3 across = along.cross(points.back() - points.at(1));
  const auto fitted = [&](int axis) -> Vec3 {
    const Vec3 normal = axes_.col(axis);
    if (across.norm() < 1e-3) return normal - along * along.dot(normal);
    return across.normalized() * across.normalized().dot(normal);
  };
  const int axis = std::ranges::max({2, 1, 0}, {}, [&](int candidate) { return fitted(candidate).norm(); });
  const Vec3 normal = axes_.col(axis);
  axes_ = rotationAbout(normal.cross(fitted(axis)), degreesBetween(normal, fitted(axis))) * axes_;
  crossing_ = (points.front() + points.back()) / 2;
  for (View& view : views_) view.focus = crossing_;
  snapped_ = false;
  untouched_ = false;
  Q_EMIT changed();
}

void Navigator::moveCrossing(const Vec3& point) {
  // Outside the scan there is nothing to find the way back by.
  if (grid_.contains(crossing_) && !grid_.contains(point)) return;
  crossing_ = point;
  snapped_ = false;
  untouched_ = false;
  Q_EMIT changed();
}

void Navigator::scroll(Plane plane, int steps) {
  const Vec3 into = frame(plane, 1, 1).into();
  const double voxel = 1 / (grid_.direction.transpose() * into).cwiseQuotient(grid_.spacing).norm();
  moveCrossing(crossing_ + into * voxel * steps);
}

void Navigator::pan(Plane plane, const Vec3& shift) {
  viewOf(plane).focus -= shift;
  Q_EMIT changed();
}

void Navigator::zoom(double factor, Plane plane, const Vec3& about) {
  const double next = std::clamp(zoom_ * factor, 0.15, 20.0);
  for (const Plane other : kPlanes) {
    const Vec3& fixed = other == plane ? about : crossing_;
    viewOf(other).focus = fixed + (viewOf(other).focus - fixed) * zoom_ / next;
  }
  zoom_ = next;
  Q_EMIT changed();
}

void Navigator::dragWindow(const Vec2& drag) {
  constexpr double kPerPixel = 0.003;
  window_.level += drag.y() * kPerPixel * window_.width;
  window_.width = std::clamp(window_.width * std::exp(drag.x() * kPerPixel), firstWindow_.width / 100,
                             firstWindow_.width * 40);
  Q_EMIT changed();
}

void Navigator::setPreset(WindowPreset preset) {
  window_ = windowOf(preset, firstWindow_);
  Q_EMIT changed();
}

void Navigator::setSlab(bool slab) {
  slab_ = slab ? 10 : 0;
  Q_EMIT changed();
}

void Navigator::setProne(bool prone) {
  Q_EMIT aboutToSnap();
  prone_ = prone;
  Q_EMIT changed();
}

void Navigator::setShowOutlines(bool show) {
  showOutlines_ = show;
  Q_EMIT changed();
}

void Navigator::setShowCrossHairs(bool show) {
  showCrossHairs_ = show;
  Q_EMIT changed();
}

ViewFrame Navigator::frame(Plane plane, int width, int height) const {
  return frameOf(plane, views_.at(static_cast<std::size_t>(plane)), axes_, crossing_, Vec2(width, height));
}

ViewFrame Navigator::axialFrameOf(const Pose& pose, int width, int height) const {
  return frameOf(Plane::Axial, viewAround(pose), pose.axes, pose.canalCentre, Vec2(width, height));
}

ViewFrame Navigator::frameOf(Plane plane, const View& view, const Mat3& axes, const Vec3& crossing,
                             const Vec2& size) const {
  const Vec3 normal = normalOf(plane, axes);
  const Vec3 centre = view.focus + normal * normal.dot(crossing - view.focus);
  // The sagittal view lies down with the head to the left, and the axial one stands on its head.
  const int quarters = prone_ ? std::array{1, 0, 2}.at(static_cast<std::size_t>(plane)) : 0;
  const Vec2 needed = quarters == 1 ? Vec2(view.field.reverse()) : view.field;
  const double field =
      needed.cwiseQuotient(size.cwiseMax(1)).maxCoeff() * std::max(size.minCoeff(), 1.0) / zoom_;
  return ViewFrame::of(plane, axes, centre, field, static_cast<int>(size.x()), static_cast<int>(size.y()))
      .turned(quarters);
}

}  // namespace endplate
