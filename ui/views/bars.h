#pragma once

#include <QFrame>

class QAction;
class QToolButton;

namespace endplate {

class Actions;
class Workspace;

/// A button for an action. It never takes the focus, so that keys always reach the window.
QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextOnly);

/// Whose scan this is and when it was taken, always in sight.
class PatientBar : public QFrame {
  Q_OBJECT

 public:
  PatientBar(Workspace& workspace, const Actions& actions);
};

/// The tools, down the left edge.
class ToolRail : public QFrame {
  Q_OBJECT

 public:
  explicit ToolRail(const Actions& actions);
};

/// In full screen: buttons that a gloved finger can hit.
class TouchBar : public QFrame {
  Q_OBJECT

 public:
  TouchBar(Workspace& workspace, const Actions& actions);
};

/// What went wrong, in the window and not in a dialog, so that the slices stay usable. It stays until it
/// is closed or another scan is opened.
class AlertBar : public QFrame {
  Q_OBJECT

 public:
  explicit AlertBar(Workspace& workspace);
};

/// Progress with a way to cancel, or else what was just done or the tool's hint; and the research-use notice.
class FootBar : public QFrame {
  Q_OBJECT

 public:
  explicit FootBar(Workspace& workspace);
};

}  // namespace endplate
