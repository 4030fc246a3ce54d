#pragma once

#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

namespace endplate {

/// Lays text and pictures down A4 pages, each with the same head and foot. All text is plain.
class Pages {
  Q_DECLARE_TR_FUNCTIONS(Pages)

 public:
  Pages(QIODevice& out, const QString& title, QString head, QString foot);

  /// Starts a new page unless this much is left, so that what follows stays together.
  void keep(double height);
  void skip(double height) { y_ += height; }
  void text(const QString& text, int pixels = 12, QFont::Weight weight = QFont::Normal,
            const QColor& colour = Qt::black);
  /// A line of a table of four columns.
  void row(const std::array<QString, 4>& cells, QFont::Weight weight = QFont::Normal);
  /// Three squares, side by side.
  void pictures(const std::array<QImage, 3>& images);
  [[nodiscard]] double pictureSide() const;

 private:
  void beginPage();
  [[nodiscard]] double heightOf(const QString& text, double width) const;

  QPdfWriter writer_;
  QPainter painter_;
  QString head_;
  QString foot_;
  int page_ = 0;
  double y_ = 0;
};

}  // namespace endplate
