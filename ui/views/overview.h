#pragma once

#include <QWidget>

#include "ui/viewmodels/stops.h"

namespace endplate {

class Workspace;

/// The whole spine on one screen: pulled straight from the side and the front, and each level's axial plane.
class Overview : public QWidget {
  Q_OBJECT

 public:
  explicit Overview(Workspace& workspace);

  /// Where the vertebra with this index has its axial plane.
  [[nodiscard]] QRect tileOf(int index) const;

 Q_SIGNALS:
  /// The user clicked a vertebra, and the slices have snapped to it.
  void chosen();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  [[nodiscard]] int stripWidth() const;
  void drawStrip(int column);
  void drawTile(int index);

  Workspace& workspace_;
};

}  // namespace endplate
