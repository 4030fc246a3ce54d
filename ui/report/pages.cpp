#include "ui/report/pages.h"

#include "ui/drawing/colours.h"

namespace endplate {
namespace {

constexpr double kHeadHeight = 30;
constexpr double kFootHeight = 24;
constexpr double kGutter = 6;
constexpr QColor kGrey(0x55, 0x5d, 0x66);
constexpr QColor kRule(0xd0, 0xd5, 0xdb);

/// Without ligatures, or a search of the PDF would miss every "confirmed".
QFont plainFont(int pixels, QFont::Weight weight = QFont::Normal) {
  QFont font = theme::font(pixels, weight);
  font.setFeature("liga", 0);
  return font;
}

}  // namespace

Pages::Pages(QIODevice& out, const QString& title, QString head, QString foot)
    : writer_(&out), head_(std::move(head)), foot_(std::move(foot)) {
  writer_.setTitle(title);
  writer_.setCreator("Endplate " + QCoreApplication::applicationVersion());
  writer_.setResolution(96);
  writer_.setPageSize(QPageSize::A4);
  writer_.setPageMargins({16, 12, 16, 12}, QPageLayout::Millimeter);
  painter_.begin(&writer_);
  beginPage();
}

void Pages::beginPage() {
  const QRectF page(0, 0, writer_.width(), writer_.height());
  painter_.setFont(plainFont(10));
  painter_.setPen(kGrey);
  painter_.drawText(page, Qt::AlignLeft | Qt::AlignTop,
                    painter_.fontMetrics().elidedText(head_, Qt::ElideRight, writer_.width()));
  painter_.drawText(page, Qt::AlignLeft | Qt::AlignBottom, foot_);
  painter_.drawText(page, Qt::AlignRight | Qt::AlignBottom, tr("Page %1").arg(++page_));
  y_ = kHeadHeight;
}

void Pages::keep(double height) {
  if (y_ + height <= writer_.height() - kFootHeight || y_ == kHeadHeight) return;
  painter_.save();
  writer_.newPage();
  beginPage();
  painter_.restore();
}

double Pages::heightOf(const QString& text, double width) const {
  return QFontMetricsF(painter_.font(), &writer_)
      .boundingRect(QRectF(0, 0, width, 1e4), Qt::TextWordWrap, text)
      .height();
}

void Pages::text(const QString& text, int pixels, QFont::Weight weight, const QColor& colour) {
  painter_.setFont(plainFont(pixels, weight));
  const double height = heightOf(text, writer_.width());
  keep(height);
  painter_.setPen(colour);
  painter_.drawText(QRectF(0, y_, writer_.width(), height), Qt::TextWordWrap, text);
  y_ += height + 3;
}

void Pages::row(const std::array<QString, 4>& cells, QFont::Weight weight) {
  constexpr std::array kEdges{0.0, 0.15, 0.40, 0.65, 1.0};
  const auto widthOf = [&](std::size_t n) {
    return ((kEdges.at(n + 1) - kEdges.at(n)) * writer_.width()) - kGutter;
  };
  painter_.setFont(plainFont(11, weight));
  double height = 0;
  for (std::size_t n = 0; n < cells.size(); ++n) height = std::max(height, heightOf(cells[n], widthOf(n)));
  keep(height + 6);
  painter_.setPen(Qt::black);
  for (std::size_t n = 0; n < cells.size(); ++n) {
    painter_.drawText(QRectF(kEdges.at(n) * writer_.width(), y_ + 3, widthOf(n), height), Qt::TextWordWrap,
                      cells[n]);
  }
  y_ += height + 6;
  painter_.fillRect(QRectF(0, y_, writer_.width(), 0.6), kRule);
}

double Pages::pictureSide() const { return (writer_.width() - (2 * kGutter)) / 3; }

void Pages::pictures(const std::array<QImage, 3>& images) {
  const double side = pictureSide();
  keep(side);
  for (double x = 0; const QImage& image : images) {
    painter_.drawImage(QRectF(x, y_, side, side), image);
    x += side + kGutter;
  }
  y_ += side;
}

}  // namespace endplate
