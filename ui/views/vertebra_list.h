#pragma once

#include <QListWidget>

namespace endplate {

class Workspace;

/// The vertebrae from head to foot, each with its screws. A click on one snaps the slices to it.
class VertebraList : public QListWidget {
  Q_OBJECT

 public:
  explicit VertebraList(Workspace& workspace);

 protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* /*event*/) override {}
  void mouseReleaseEvent(QMouseEvent* /*event*/) override {}
  void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

 private:
  void refresh();

  Workspace& workspace_;
  int shownRow_ = -1;
};

}  // namespace endplate
