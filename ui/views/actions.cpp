#include "ui/views/actions.h"

#include <QActionGroup>
#include <QDateTime>
#include <QDir>
#include <QMenuBar>

#include "core/spine/review_edits.h"
#include "core/spine/review_screws.h"
#include "ui/viewmodels/workspace.h"

namespace endplate {

Actions::Actions(Workspace& workspace, QMenuBar& menuBar) : QObject(&menuBar), workspace_(workspace) {
  addFileMenu(menuBar.addMenu(tr("&File")));
  addEditMenu(menuBar.addMenu(tr("&Edit")));
  addToolsMenu(menuBar.addMenu(tr("&Tools")));
  addGoMenu(menuBar.addMenu(tr("&Go")));
  addViewMenu(menuBar.addMenu(tr("&View")));
  add(menuBar.addMenu(tr("&Help")), "about", tr("About Endplate"), {});

  // A foot that stays on a pedal must neither skip screws nor flip a confirmation back and forth.
  for (const char* name : OwnKeys::kCommands) (*this)[name]->setAutoRepeat(false);
  for (QAction* action : findChildren<QAction*>()) {
    if (action->isCheckable()) action->setAutoRepeat(false);
  }
  applyOwnKeys();
  // So that the keys work while the menus are hidden.
  menuBar.window()->addActions(findChildren<QAction*>());

  connect(&workspace.document(), &ReviewDocument::changed, this, &Actions::refresh);
  connect(&workspace.arrivals(), &Arrivals::changed, this, &Actions::refresh);
  connect(&workspace.tools(), &SliceTools::changed, this, &Actions::refresh);
  for (const Job* job : workspace.jobs()) connect(job, &Job::changed, this, &Actions::refresh);
  refresh();
}

QAction* Actions::operator[](const char* name) const { return findChild<QAction*>(name); }

QAction* Actions::add(QMenu* menu, const char* name, const QString& text, const QList<QKeySequence>& keys,
                      const std::function<void()>& run, Condition available) {
  auto* action = new QAction(text, this);
  action->setObjectName(name);
  action->setShortcuts(keys);
  if (!keys.empty())
    action->setToolTip(tr("%1 (%2)").arg(text, keys.front().toString(QKeySequence::NativeText)));
  if (run) connect(action, &QAction::triggered, this, run);
  if (available) conditions_.emplace_back(action, std::move(available));
  menu->addAction(action);
  return action;
}

void Actions::addToggle(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                        const std::function<void(bool)>& set, bool on) {
  QAction* action = add(menu, name, text, {key});
  action->setCheckable(true);
  action->setChecked(on);
  connect(action, &QAction::toggled, this, set);
}

void Actions::addFileMenu(QMenu* menu) {
  add(menu, "openFolder", tr("Open DICOM folder…"), {QKeySequence::Open})->setIconText(tr("Open"));
  add(menu, "openFile", tr("Open file…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O});
  QMenu* recent = menu->addMenu(tr("Recent scans"));
  recent->setObjectName("recent");
  connect(recent, &QMenu::aboutToShow, this, [this, recent] {
    recent->clear();
    const QStringList paths = ScanOpener::recentScans();
    for (const QString& path : paths) {
      recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                        [this, path] { workspace_.opener().open(path); });
    }
    recent->addSeparator();
    recent->addAction(tr("Clear this list"), &ScanOpener::forgetRecentScans)->setEnabled(!paths.empty());
  });
  add(
      menu, "openArrived", tr("Open the new scan"), {Qt::CTRL | Qt::Key_N},
      [this] {
        Arrivals& arrivals = workspace_.arrivals();
        if (!arrivals.waiting().empty()) workspace_.opener().openSeries(arrivals.takeLatest());
      },
      [this] { return !workspace_.arrivals().waiting().empty(); })
      ->setIconText(tr("Open"));
  add(menu, "arrived", tr("Scans that arrived…"), {}, {},
      [this] { return !workspace_.arrivals().all().empty(); });
  add(menu, "openPhantom", tr("Open the synthetic phantom"), {},
      [this] { workspace_.opener().openPhantom(); });
  menu->addSeparator();
  const auto editable = [this] { return workspace_.canEdit(); };
  add(menu, "openReview", tr("Open review…"), {}, {}, editable);
  add(menu, "saveReview", tr("Save review as…"), {QKeySequence::Save}, {}, editable);
  QMenu* versions = menu->addMenu(tr("Reviews from other windows"));
  connect(menu, &QMenu::aboutToShow, this, [this, versions] {
    versions->clear();
    for (const QString& file : workspace_.keeper().otherVersions()) {
      versions->addAction(QLocale().toString(QFileInfo(file).lastModified()), this,
                          [this, file] { Q_EMIT versionChosen(file); });
    }
    versions->menuAction()->setVisible(!versions->isEmpty() && workspace_.canEdit());
  });
  menu->addSeparator();
  add(menu, "import", tr("Import centroids…"), {Qt::CTRL | Qt::Key_I}, {}, editable);
  add(menu, "export", tr("Export…"), {Qt::CTRL | Qt::Key_E}, {}, [this] {
    return workspace_.canExport();
  })->setIconText(tr("Export"));
  const auto addReport = [&](const char* name, const QString& text, const QKeySequence& key, bool anonymous) {
    const auto write = [this, anonymous] {
      workspace_.exporter().startReport(workspace_.scan(), workspace_.document().review(), anonymous);
    };
    return add(menu, name, text, {key}, write, [this] { return workspace_.canExport(); });
  };
  addReport("report", tr("Write a PDF report"), Qt::CTRL | Qt::Key_P, false)->setIconText(tr("Report"));
  addReport("anonymousReport", tr("Write it without the patient's identity"),
            Qt::CTRL | Qt::SHIFT | Qt::Key_P, true);
  add(menu, "send", tr("Send to the PACS…"), {}, {}, [this] { return workspace_.canExport(); });
  menu->addSeparator();
  add(menu, "settings", tr("Settings…"), {});
  add(menu, "quit", tr("Quit"), {Qt::CTRL | Qt::Key_Q});
}

void Actions::addEditMenu(QMenu* menu) {
  ReviewDocument& document = workspace_.document();
  const auto editable = [this] { return canEditSelected(); };
  add(
      menu, "undo", tr("Undo"), {Qt::CTRL | Qt::Key_Z}, [&document] { document.undo(); },
      [this, &document] { return workspace_.canEdit() && document.history().canUndo(); });
  add(
      menu, "redo", tr("Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
      [&document] { document.redo(); },
      [this, &document] { return workspace_.canEdit() && document.history().canRedo(); });
  for (const char* name : {"undo", "redo"}) {
    (*this)[name]->setIcon(QIcon(QString(":/icons/%1.svg").arg(name)));
    (*this)[name]->setIconText((*this)[name]->text());
  }
  menu->addSeparator();
  const auto anyEditable = [this, &document] { return workspace_.canEdit() && document.selection(); };
  QAction* reviewed = add(
      menu, "reviewed", tr("Mark as reviewed, or confirm the grade"), {Qt::Key_Return, Qt::Key_Enter},
      [this] { workspace_.toggleConfirmed(); }, anyEditable);
  reviewed->setCheckable(true);
  reviewed->setIconText(tr("Reviewed"));
  addGrades(menu->addMenu(tr("Grade the screw")));
  add(menu, "setLevel", tr("Set level…"), {Qt::Key_L}, {}, editable);
  add(
      menu, "segment", tr("Segment again"), {},
      [this, &document] { workspace_.analyser().segmentAgain(document.selected()->id); }, editable);
  add(
      menu, "reset", tr("Reset to the prediction"), {},
      [this] { workspace_.editSelected(Edit::Kind::Reset, resetVertebra); },
      [this, &document] {
        return canEditSelected() && predictionOf(document.review(), document.selected()->id) != nullptr;
      })
      ->setIconText(tr("Reset"));
  add(menu, "delete", tr("Delete"), {Qt::Key_Delete}, [this] { workspace_.deleteSelected(); }, anyEditable);
  QMenu* nudge = menu->addMenu(tr("Nudge"));
  const auto addNudge = [&](const char* name, const QString& text, Qt::Key key, const Vec2& direction) {
    add(
        nudge, name, text, {Qt::SHIFT | key}, [=, this] { workspace_.nudge(activePlane_, direction); },
        anyEditable);
  };
  addNudge("nudgeLeft", tr("Left on screen"), Qt::Key_Left, {-1, 0});
  addNudge("nudgeRight", tr("Right on screen"), Qt::Key_Right, {1, 0});
  addNudge("nudgeUp", tr("Up on screen"), Qt::Key_Up, {0, -1});
  addNudge("nudgeDown", tr("Down on screen"), Qt::Key_Down, {0, 1});
  menu->addSeparator();
  add(menu, "analyse", tr("Find the vertebrae again"), {}, {}, [this] { return workspace_.canEdit(); });
}

void Actions::addGrades(QMenu* menu) {
  for (int n = 0; const char* name : {"gradeA", "gradeB", "gradeC", "gradeD", "gradeE"}) {
    const auto grade = static_cast<ScrewGrade>(n);
    const auto give = [this, grade] {
      workspace_.editSelectedScrew(Edit::Kind::GradeScrew,
                                   [grade](Review& review, int id) { confirmGrade(review, id, grade); });
    };
    grades_.append(
        add(menu, name, QString::fromUtf8(nameOf(grade)), {QKeySequence(Qt::Key_1 + n++)}, give,
            [this] { return workspace_.canEdit() && workspace_.document().selectedScrew() != nullptr; }));
    grades_.back()->setCheckable(true);
  }
}

void Actions::addToolsMenu(QMenu* menu) {
  auto* group = new QActionGroup(this);
  const auto addTool = [&](Tool tool, const char* name, const QString& text, Qt::Key key) {
    QAction* action = add(
        menu, name, text, {key}, [this, tool] { workspace_.tools().setTool(tool); },
        [this, tool] {
          return tool == Tool::Navigate || (workspace_.scan() && !workspace_.analyser().analysing());
        });
    action->setIcon(QIcon(QString(":/icons/%1.svg").arg(name)));
    action->setCheckable(true);
    tools_[tool] = group->addAction(action);
  };
  addTool(Tool::Navigate, "navigate", tr("Navigate"), Qt::Key_V);
  addTool(Tool::Correct, "correct", tr("Move"), Qt::Key_M);
  addTool(Tool::Add, "add", tr("Add"), Qt::Key_A);
  addTool(Tool::Brush, "brush", tr("Brush"), Qt::Key_B);
  addTool(Tool::Eraser, "eraser", tr("Eraser"), Qt::Key_E);
  addTool(Tool::Screw, "screw", tr("Screw"), Qt::Key_P);
  addTool(Tool::Ruler, "ruler", tr("Ruler"), Qt::Key_R);
  addTool(Tool::Angle, "angle", tr("Angle"), Qt::Key_G);
  menu->addSeparator();
  add(menu, "largerBrush", tr("Larger brush"), {Qt::Key_BracketRight},
      [this] { workspace_.tools().scaleBrush(1.25); });
  add(menu, "smallerBrush", tr("Smaller brush"), {Qt::Key_BracketLeft},
      [this] { workspace_.tools().scaleBrush(0.8); });
  add(menu, "leaveTool", tr("Leave the tool"), {Qt::Key_Escape}, [this] {
    if (workspace_.tools().abandon()) return;
    if (workspace_.tools().tool() == Tool::Navigate) (*this)["overview"]->setChecked(false);
    workspace_.tools().setTool(Tool::Navigate);
  });
}

void Actions::addGoMenu(QMenu* menu) {
  const auto any = [this] { return !stopsOf(workspace_.document().review()).empty(); };
  const auto anyScrew = [this] { return !workspace_.document().review().screws.empty(); };
  // Page keys and left and right are what presenters' clickers and foot pedals send.
  add(
      menu, "previous", tr("Previous"), {Qt::Key_Up, Qt::Key_Left, Qt::Key_PageUp},
      [this] { workspace_.step(-1); }, any);
  add(
      menu, "next", tr("Next"), {Qt::Key_Down, Qt::Key_Right, Qt::Key_PageDown},
      [this] { workspace_.step(1); }, any);
  add(menu, "snap", tr("Back to what is selected"), {Qt::Key_Space}, [this] { workspace_.step(0); }, any);
  add(menu, "nextDoubtful", tr("Next doubtful"), {Qt::Key_N}, [this] { workspace_.goToNextDoubtful(); }, any);
  add(
      menu, "nextScrew", tr("Next screw"), {Qt::Key_S}, [this] { workspace_.stepThroughScrews(1); },
      anyScrew);
  add(
      menu, "previousScrew", tr("Previous screw"), {Qt::SHIFT | Qt::Key_S},
      [this] { workspace_.stepThroughScrews(-1); }, anyScrew);
  addToggle(
      menu, "canal", tr("Planes through the canal"), Qt::Key_C,
      [this](bool on) { workspace_.setThroughCanal(on); }, false);
  menu->addSeparator();
  add(menu, "sliceForward", tr("One slice forward"), {Qt::Key_Period},
      [this] { workspace_.navigator().scroll(activePlane_, 1); });
  add(menu, "sliceBack", tr("One slice back"), {Qt::Key_Comma},
      [this] { workspace_.navigator().scroll(activePlane_, -1); });
}

void Actions::addViewMenu(QMenu* menu) {
  Navigator& navigator = workspace_.navigator();
  const auto zoomBy = [&navigator](double factor) {
    return [&navigator, factor] { navigator.zoom(factor, Plane::Axial, navigator.crossing()); };
  };
  add(menu, "zoomIn", tr("Zoom in"), {Qt::Key_Plus, Qt::Key_Equal}, zoomBy(1.25));
  add(menu, "zoomOut", tr("Zoom out"), {Qt::Key_Minus}, zoomBy(0.8));
  add(
      menu, "wholeScan", tr("Whole scan"), {Qt::Key_Home}, [this] { workspace_.resetView(); },
      [this] { return workspace_.scan() != nullptr; });
  menu->addSeparator();
  const auto addPreset = [&](const char* name, const QString& text, Qt::Key key, WindowPreset preset) {
    add(menu, name, text, {key}, [&navigator, preset] { navigator.setPreset(preset); });
  };
  addPreset("bone", tr("Bone window"), Qt::Key_F5, WindowPreset::Bone);
  addPreset("softTissue", tr("Soft-tissue window"), Qt::Key_F6, WindowPreset::SoftTissue);
  addPreset("metal", tr("Metal window"), Qt::Key_F7, WindowPreset::Metal);
  menu->addSeparator();
  addToggle(menu, "slab", tr("Slab MIP"), Qt::Key_I, [&navigator](bool on) { navigator.setSlab(on); }, false);
  addToggle(
      menu, "prone", tr("Prone view"), Qt::Key_U, [&navigator](bool on) { navigator.setProne(on); }, false);
  addToggle(
      menu, "outlines", tr("Outlines"), Qt::Key_O, [&navigator](bool on) { navigator.setShowOutlines(on); },
      true);
  addToggle(
      menu, "crossHairs", tr("Cross-hairs"), Qt::Key_X,
      [&navigator](bool on) { navigator.setShowCrossHairs(on); }, true);
  add(menu, "volume", tr("Volume rendering"), {Qt::Key_D})->setCheckable(true);
  menu->addSeparator();
  add(menu, "maximise", tr("Enlarge the view under the pointer"), {Qt::Key_F})->setCheckable(true);
  add(menu, "overview", tr("Overview"), {Qt::Key_T})->setCheckable(true);
  add(menu, "fullScreen", tr("Full screen"), {Qt::Key_F11})->setCheckable(true);
}

bool Actions::canEditSelected() const {
  return workspace_.canEdit() && workspace_.document().selected() != nullptr;
}

void Actions::refresh() {
  const ReviewDocument& document = workspace_.document();
  tools_.at(workspace_.tools().tool())->setChecked(true);
  // In a drag nothing can be triggered, and greying it all out meanwhile would only flicker.
  if (document.inGesture() && !workspace_.analyser().analysing()) return;
  for (const auto& [action, available] : conditions_) action->setEnabled(available());
  const auto id = document.selectedId();
  const ReviewedScrew* screw = document.selectedScrew();
  const std::optional<ScrewGrade> confirmed = screw != nullptr ? screw->confirmed : std::nullopt;
  (*this)["reviewed"]->setChecked(confirmed || (id && document.review().marksOf(*id).reviewed));
  (*this)["reviewed"]->setIconText(screw != nullptr ? tr("Confirm") : tr("Reviewed"));
  for (int n = 0; n < grades_.size(); ++n) grades_[n]->setChecked(confirmed == static_cast<ScrewGrade>(n));
  const QUndoStack& history = document.history();
  (*this)["undo"]->setText(history.canUndo() ? tr("Undo: %1").arg(history.undoText()) : tr("Undo"));
  (*this)["redo"]->setText(history.canRedo() ? tr("Redo: %1").arg(history.redoText()) : tr("Redo"));
}

}  // namespace endplate
