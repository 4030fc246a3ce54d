#include "ui/drawing/annotator.h"

#include "ui/drawing/colours.h"
#include "ui/viewmodels/vertebra_text.h"

namespace endplate {

Annotator::Annotator(QPaintDevice* device, const ViewFrame& frame)
    : QPainter(device),
      frame_(frame),
      scale_(std::clamp(std::min(frame.width, frame.height) / 420.0, 0.9, 2.0)) {}

void Annotator::picture(const Picture& picture) {
  // NOLINTNEXTLINE(*-reinterpret-cast): QImage takes pixels as bytes
  const QImage image(reinterpret_cast<const uchar*>(picture.pixels.data()), picture.width, picture.height,
                     QImage::Format_RGB32);
  setRenderHint(QPainter::SmoothPixmapTransform);
  drawImage(QRect(0, 0, frame_.width, frame_.height), image);
  setRenderHint(QPainter::Antialiasing);
}

QRectF Annotator::plate(const QString& text, const QPointF& anchor, Qt::Alignment alignment,
                        const QColor& colour, int pixels, QFont::Weight weight) {
  setFont(theme::font(static_cast<int>(std::lround(pixels * scale_)), weight));
  const QSizeF size = fontMetrics().size(Qt::TextSingleLine, text) + QSizeF(12, 2) * scale_;
  QRectF box({}, size);
  box.moveCenter(anchor);
  if (alignment.testFlag(Qt::AlignLeft)) box.moveLeft(anchor.x());
  if (alignment.testFlag(Qt::AlignRight)) box.moveRight(anchor.x());
  if (alignment.testFlag(Qt::AlignTop)) box.moveTop(anchor.y());
  if (alignment.testFlag(Qt::AlignBottom)) box.moveBottom(anchor.y());
  setPen(Qt::NoPen);
  setBrush(QColor(0, 0, 0, 165));
  drawRoundedRect(box, 4, 4);
  setPen(colour);
  drawText(box, Qt::AlignCenter, text);
  return box;
}

void Annotator::title(const QString& text, const QColor& colour) {
  plate(text, inner().topLeft(), Qt::AlignLeft | Qt::AlignTop, colour, 18, QFont::DemiBold);
}

void Annotator::edgeLetters(const Mat3& bodyAxes) {
  const QRectF box = inner();
  const auto letters = [&](const Vec3& direction, const QPointF& anchor, Qt::Alignment alignment) {
    // The letters are those of DICOM and of every other viewer, in any language.
    plate(QString::fromStdString(lettersOf(direction, bodyAxes)), anchor, alignment, theme::kText, 22,
          QFont::DemiBold);
  };
  letters(-frame_.right, {box.left(), box.center().y()}, Qt::AlignLeft);
  letters(frame_.right, {box.right(), box.center().y()}, Qt::AlignRight);
  letters(-frame_.down, {box.center().x(), box.top()}, Qt::AlignTop);
  letters(frame_.down, {box.center().x(), box.bottom()}, Qt::AlignBottom);
}

void Annotator::scaleBar() {
  double length = 1;
  for (const double round : {2, 5, 10, 20, 50, 100, 200, 500}) {
    if (round / frame_.pixelSize <= frame_.width / 5.0) length = round;
  }
  const QPointF right = inner().bottomRight() - QPointF(4, 4);
  const QPointF left = right - QPointF(length / frame_.pixelSize, 0);
  const QPointF tick(0, -6);
  const std::array bar{left + tick, left, right, right + tick};
  for (const QPen& pen : {QPen(QColor(0, 0, 0, 165), 5), QPen(theme::kText, 2)}) {
    setPen(pen);
    drawPolyline(bar.data(), bar.size());
  }
  plate(tr("%1 mm").arg(length), right + QPointF(2, -10), Qt::AlignRight | Qt::AlignBottom, theme::kText);
}

void Annotator::vertebraLabel(const Vertebra& vertebra, bool selected) {
  const Pose& pose = vertebra.pose;
  const double halfWidth = (pose.axes.transpose() * frame_.right).cwiseProduct(pose.bodySize).norm() / 2;
  const QPointF anchor = at(pose.centroid - frame_.right * (halfWidth + 5));
  // The title, the letters and the notes in the corners keep the rim to themselves.
  if (!inner().marginsRemoved(QMarginsF(80, 40, 10, 40) * scale_).contains(anchor)) return;
  plate(VertebraText::name(vertebra), anchor, Qt::AlignRight, colourOfVertebra(vertebra.id),
        selected ? 20 : 16, selected ? QFont::Bold : QFont::Normal);
}

void Annotator::message(const QString& text) {
  setFont(theme::font(static_cast<int>(17 * scale_)));
  setPen(theme::kQuietText);
  drawText(inner().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

}  // namespace endplate
