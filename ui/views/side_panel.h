#pragma once

#include <QFrame>

class QComboBox;
class QLabel;

namespace endplate {

class Actions;
class Workspace;

/// Beside the views: the findings, the list of vertebrae, and what can be done with the selected one.
class SidePanel : public QFrame {
  Q_OBJECT

 public:
  SidePanel(Workspace& workspace, const Actions& actions);

 private:
  QLayout* makeCentreSwitch(const Actions& actions);
  QWidget* makeReviewPage(const Actions& actions);
  void refresh();

  Workspace& workspace_;
  QLabel* findings_;
  QWidget* findingsArea_ = nullptr;
  QLabel* levelNote_;
  QComboBox* level_;
  QComboBox* ribs_;
};

}  // namespace endplate
