#pragma once

#include <QCoreApplication>
#include <QPainter>

#include "core/spine/vertebra.h"
#include "render/scenes/picture.h"

namespace endplate {

inline QPointF toPoint(const Vec2& pixel) { return {pixel.x(), pixel.y()}; }
inline Vec2 toVec2(const QPointF& point) { return {point.x(), point.y()}; }

/// Paints a picture and the lettering that the views and the report share. The lettering grows with the view.
class Annotator : public QPainter {
  Q_DECLARE_TR_FUNCTIONS(Annotator)

 public:
  /// `frame` is in the device's pixels, and starts at the painter's origin.
  Annotator(QPaintDevice* device, const ViewFrame& frame);

  /// Stretched over the frame.
  void picture(const Picture& picture);
  /// On a dark plate, so that it can be read over bone. `alignment` says which side of the plate
  /// touches `anchor`. Returns the plate.
  QRectF plate(const QString& text, const QPointF& anchor, Qt::Alignment alignment, const QColor& colour,
               int pixels = 15, QFont::Weight weight = QFont::Normal);
  void title(const QString& text, const QColor& colour);
  void edgeLetters(const Mat3& bodyAxes);
  void scaleBar();
  /// Its name, beside the body on the left of the screen.
  void vertebraLabel(const Vertebra& vertebra, bool selected);
  void message(const QString& text);

  [[nodiscard]] const ViewFrame& frame() const { return frame_; }
  [[nodiscard]] QPointF at(const Vec3& point) const { return toPoint(frame_.toPixel(point)); }
  /// The view without its margin.
  [[nodiscard]] QRectF inner() const {
    return QRectF(0, 0, frame_.width, frame_.height).adjusted(8, 8, -8, -8);
  }

 private:
  ViewFrame frame_;
  double scale_;
};

}  // namespace endplate
