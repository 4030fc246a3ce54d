#include "ui/views/main_window.h"

#include <QDir>
#include <QDropEvent>
#include <QGridLayout>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

#include "ui/viewmodels/workspace.h"
#include "ui/views/actions.h"
#include "ui/views/arrival_bar.h"
#include "ui/views/bars.h"
#include "ui/views/dialogs.h"
#include "ui/views/overview.h"
#include "ui/views/side_panel.h"
#include "ui/views/slice_view.h"
#include "ui/views/spine_view.h"

namespace endplate {
namespace {

/// Several things from one folder stand for that folder. Empty if these are no local files of one folder.
QString droppedPath(const QMimeData& data) {
  const QList<QUrl> urls = data.urls();
  if (urls.empty() || !std::ranges::all_of(urls, &QUrl::isLocalFile)) return {};
  if (urls.size() == 1) return urls.front().toLocalFile();
  const auto folderOf = [](const QUrl& url) { return QFileInfo(QDir::cleanPath(url.toLocalFile())).path(); };
  const QString folder = folderOf(urls.front());
  return std::ranges::all_of(urls, [&](const QUrl& url) { return folderOf(url) == folder; }) ? folder
                                                                                             : QString();
}

}  // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace),
      actions_(new Actions(workspace, *menuBar())),
      dialogs_(new Dialogs(workspace, *actions_, this)) {
  // The title shows in task bars and screen lists, so the patient's name stays out of it.
  setWindowTitle("Endplate");
  setAcceptDrops(true);
  auto* rail = new ToolRail(*actions_);
  auto* touchBar = new TouchBar(workspace, *actions_);
  auto* middle = new QHBoxLayout;
  middle->addWidget(rail);
  middle->addWidget(makeStage(), 1);
  middle->addWidget(new SidePanel(workspace, *actions_));
  setCentralWidget(new QWidget);
  auto* column = new QVBoxLayout(centralWidget());
  column->setContentsMargins({});
  column->setSpacing(0);
  column->addWidget(new PatientBar(workspace, *actions_));
  column->addWidget(new ArrivalBar(workspace, *actions_));
  column->addWidget(new AlertBar(workspace));
  column->addLayout(middle, 1);
  column->addWidget(touchBar);
  column->addWidget(new FootBar(workspace));
  resize(screen()->availableSize().boundedTo({1920, 1200}));
  connect((*actions_)["fullScreen"], &QAction::toggled, this, [=, this](bool full) {
    workspace_.tools().setTool(Tool::Navigate);
    menuBar()->setHidden(full);
    rail->setHidden(full);
    touchBar->setVisible(full);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, full));
  });
  connect((*actions_)["quit"], &QAction::triggered, this, &QWidget::close);
}

QWidget* MainWindow::makeStage() {
  auto* stage = new QStackedWidget;
  auto* overview = new Overview(workspace_);
  stage->addWidget(makeViews());
  stage->addWidget(overview);
  QAction* toggle = (*actions_)["overview"];
  connect(toggle, &QAction::toggled, stage, [stage](bool on) { stage->setCurrentIndex(on ? 1 : 0); });
  const auto backToViews = [toggle] { toggle->setChecked(false); };
  connect(overview, &Overview::chosen, this, backToViews);
  connect(&workspace_, &Workspace::scanChanged, this, backToViews);
  for (const auto& [tool, action] : actions_->tools())
    connect(action, &QAction::triggered, this, backToViews);
  // A screw is not graded from a thumbnail.
  connect(toggle, &QAction::toggled, this, [this](bool on) {
    const ReviewedScrew* entry = workspace_.document().selectedScrew();
    const Vertebra* beside =
        entry == nullptr ? nullptr : vertebraBeside(workspace_.document().review(), entry->screw);
    if (on && beside != nullptr) workspace_.goTo(Stop::vertebra(beside->id));
  });
  connect(&workspace_.document(), &ReviewDocument::changed, this, [this, backToViews] {
    if (workspace_.document().selectedScrew() != nullptr) backToViews();
  });
  return stage;
}

QWidget* MainWindow::makeViews() {
  auto* area = new QWidget;
  area->setObjectName("views");
  auto* grid = new QGridLayout(area);
  grid->setContentsMargins({});
  grid->setSpacing(4);
  QList<QWidget*> views;
  for (const Plane plane : {Plane::Axial, Plane::Sagittal, Plane::Coronal}) {
    auto* view = new SliceView(workspace_, plane);
    connect(view, &SliceView::activated, this, [this, plane] { actions_->setActivePlane(plane); });
    views.append(view);
  }
  auto* spine = new SpineView(workspace_);
  connect((*actions_)["wholeScan"], &QAction::triggered, spine, &SpineView::resetCamera);
  connect((*actions_)["volume"], &QAction::toggled, spine, &SpineView::showVolume);
  views.append(spine);
  for (int n = 0; n < views.size(); ++n) grid->addWidget(views[n], n / 2, n % 2);
  connect((*actions_)["maximise"], &QAction::toggled, this, [views](bool one) {
    const auto hovered = std::ranges::find_if(views, &QWidget::underMouse);
    const QWidget* kept = hovered == views.end() ? views.front() : *hovered;
    for (QWidget* view : views) view->setVisible(!one || view == kept);
  });
  return area;
}

void MainWindow::closeEvent(QCloseEvent* event) {
  const bool saved = workspace_.keeper().flush();
  if (mayLoseWork_ || (saved && !workspace_.exporter().job().running())) return;
  event->ignore();
  dialogs_->confirm(saved ? tr("An export is still being written. Quitting cancels it.")
                          : tr("Your latest edits could not be saved. Quitting loses them."),
                    tr("Quit"), [this] {
                      mayLoseWork_ = true;
                      close();
                    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (droppedPath(*event->mimeData()).isEmpty()) return;
  // Never a move, after which a file manager would delete the scan.
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
  event->setDropAction(Qt::CopyAction);
  event->accept();
  dialogs_->openAny(droppedPath(*event->mimeData()));
}

}  // namespace endplate
