#pragma once

#include <QWidget>

namespace endplate {

class Actions;
class Workspace;

/// The selected screw: what was measured, and the buttons that grade it.
class ScrewPage : public QWidget {
  Q_OBJECT

 public:
  ScrewPage(Workspace& workspace, const Actions& actions);
};

}  // namespace endplate
