#pragma once

#include <QAction>
#include <map>

#include "ui/viewmodels/slice_tools.h"
#include "ui/views/own_keys.h"

class QMenu;
class QMenuBar;

namespace endplate {

/// Every command of the window with its keys, its place in the menus, and when it is available.
class Actions : public QObject {
  Q_OBJECT

 public:
  Actions(Workspace& workspace, QMenuBar& menuBar);

  /// By its object name, such as "export".
  [[nodiscard]] QAction* operator[](const char* name) const;
  [[nodiscard]] const std::map<Tool, QAction*>& tools() const { return tools_; }
  /// A to E.
  [[nodiscard]] const QList<QAction*>& grades() const { return grades_; }
  /// After the user has changed them.
  void applyOwnKeys() { ownKeys_.applyTo(findChildren<QAction*>()); }
  /// The view that nudging and scrolling keys act in.
  void setActivePlane(Plane plane) { activePlane_ = plane; }

 Q_SIGNALS:
  /// The file with another window's review of this scan.
  void versionChosen(const QString& file);

 private:
  using Condition = std::function<bool()>;

  /// One that the window connects itself has no `run`.
  QAction* add(QMenu* menu, const char* name, const QString& text, const QList<QKeySequence>& keys,
               const std::function<void()>& run = {}, Condition available = {});
  void addToggle(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                 const std::function<void(bool)>& set, bool on);
  void addFileMenu(QMenu* menu);
  void addEditMenu(QMenu* menu);
  void addGrades(QMenu* menu);
  void addToolsMenu(QMenu* menu);
  void addGoMenu(QMenu* menu);
  void addViewMenu(QMenu* menu);
  void refresh();
  [[nodiscard]] bool canEditSelected() const;

  Workspace& workspace_;
  std::map<Tool, QAction*> tools_;
  QList<QAction*> grades_;
  OwnKeys ownKeys_;
  std::vector<std::pair<QAction*, Condition>> conditions_;
  Plane activePlane_ = Plane::Axial;
};

}  // namespace endplate
