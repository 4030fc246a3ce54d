#pragma once

#include <QFrame>

namespace endplate {

class Actions;
class Workspace;

/// Announces the scan that arrived last, and says whose it is before the user opens it.
class ArrivalBar : public QFrame {
  Q_OBJECT

 public:
  ArrivalBar(Workspace& workspace, const Actions& actions);
};

}  // namespace endplate
