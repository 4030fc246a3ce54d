#pragma once

#include <QMainWindow>

namespace endplate {

class Actions;
class Dialogs;
class Workspace;

/// Lays out the views and bars round one workspace.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(Workspace& workspace);

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  /// The four views, or the overview in their place.
  QWidget* makeStage();
  QWidget* makeViews();

  Workspace& workspace_;
  Actions* actions_;
  Dialogs* dialogs_;
  bool mayLoseWork_ = false;
};

}  // namespace endplate
