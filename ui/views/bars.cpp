#include "ui/views/bars.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

#include "ui/viewmodels/workspace.h"
#include "ui/views/actions.h"
#include "ui/views/theme.h"

namespace endplate {
namespace {

/// Lets a long text be cut off, instead of widening the window.
QLabel* shrinkable(QLabel* label) {
  label->setMinimumWidth(1);
  return label;
}

QToolButton* plainButton(const char* name, const QString& text) {
  auto* button = new QToolButton;
  button->setObjectName(name);
  button->setText(text);
  button->setFocusPolicy(Qt::NoFocus);
  return button;
}

}  // namespace

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style) {
  QToolButton* button = plainButton("", {});
  button->setObjectName(action->objectName() + "Button");
  button->setDefaultAction(action);
  button->setToolButtonStyle(style);
  button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  return button;
}

PatientBar::PatientBar(Workspace& workspace, const Actions& actions) {
  setObjectName("patientBar");
  QLabel* name = shrinkable(theme::label("patientName", tr("No scan is open")));
  QLabel* time = theme::label("scanTime", {});
  QLabel* synthetic = theme::label("synthetic", tr("SYNTHETIC, NOT A PATIENT"));
  QLabel* details = theme::label("scanDetails", {});
  details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  synthetic->hide();
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(16, 6, 12, 6);
  row->setSpacing(20);
  row->addWidget(name);
  row->addWidget(synthetic, 0, Qt::AlignVCenter);
  row->addWidget(time);
  row->addWidget(details, 1);
  auto* buttons = new QHBoxLayout;
  buttons->setSpacing(8);
  for (const char* action : {"openFolder", "report", "export"})
    buttons->addWidget(buttonFor(actions[action]));
  row->addLayout(buttons);

  connect(&workspace, &Workspace::scanChanged, this, [=, &workspace] {
    const ScanInfo& info = workspace.scan()->info;
    const auto oneLine = [](const std::string& text) { return QString::fromStdString(text).simplified(); };
    name->setText(info.patientName.empty() ? tr("No patient name") : oneLine(info.patientName));
    time->setText(info.time.empty() ? tr("No scan time") : oneLine(info.time));
    synthetic->setVisible(info.synthetic);
    QStringList parts{info.patientId.empty() ? QString() : tr("ID %1").arg(oneLine(info.patientId)),
                      oneLine(info.modality), oneLine(info.description)};
    parts.removeAll(QString());
    details->setText(parts.join("  ·  "));
  });
}

ToolRail::ToolRail(const Actions& actions) {
  setObjectName("toolRail");
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(4, 4, 4, 4);
  column->setSpacing(2);
  const auto add = [&](QAction* action) {
    QToolButton* button = buttonFor(action, Qt::ToolButtonTextUnderIcon);
    button->setIconSize({24, 24});
    column->addWidget(button);
  };
  for (const auto& [tool, action] : actions.tools()) add(action);
  column->addStretch();
  add(actions["undo"]);
  add(actions["redo"]);
}

TouchBar::TouchBar(Workspace& workspace, const Actions& actions) {
  setObjectName("touchBar");
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(8, 8, 8, 8);
  row->setSpacing(8);
  const auto add = [&](QAction* action, int stretch) {
    QToolButton* button = buttonFor(action);
    button->setObjectName(action->objectName() + "Touch");
    row->addWidget(button, stretch);
    return button;
  };
  add(actions["previous"], 3);
  add(actions["next"], 3);
  // They keep their room while there is any screw, so that no button moves under the finger.
  QList<QToolButton*> grades;
  for (QAction* grade : actions.grades()) grades.append(add(grade, 1));
  add(actions["reviewed"], 2);
  add(actions["overview"], 2);
  add(actions["fullScreen"], 2);
  connect(&workspace.document(), &ReviewDocument::changed, this, [grades, &workspace] {
    for (QToolButton* grade : grades) grade->setVisible(!workspace.document().review().screws.empty());
  });
  hide();
}

AlertBar::AlertBar(Workspace& workspace) {
  setObjectName("alertBar");
  QLabel* text = shrinkable(theme::paragraph("alert", {}));
  text->setTextInteractionFlags(Qt::TextSelectableByMouse);
  text->setFocusPolicy(Qt::NoFocus);
  QToolButton* close = plainButton("closeAlert", tr("Close"));
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(16, 6, 12, 6);
  row->addWidget(text, 1);
  row->addWidget(close);
  hide();
  connect(close, &QToolButton::clicked, this, &QWidget::hide);
  connect(&workspace, &Workspace::scanChanged, this, &QWidget::hide);
  connect(&workspace, &Workspace::alerted, this, [this, text](const QString& message) {
    // One that may not have been read yet is not pushed out by the next.
    constexpr int kMostLines = 3;
    QStringList lines = isHidden() ? QStringList() : text->text().split('\n');
    lines.removeAll(message);
    lines.prepend(message);
    text->setText(lines.mid(0, kMostLines).join('\n'));
    show();
  });
}

FootBar::FootBar(Workspace& workspace) {
  setObjectName("footBar");
  setFixedHeight(36);
  QLabel* text = theme::label("activity", {});
  QLabel* news = theme::label("news", {});
  for (QLabel* label : {text, news}) label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  auto* newsTimer = new QTimer(this);
  newsTimer->setSingleShot(true);
  auto* progress = new QProgressBar;
  progress->setTextVisible(false);
  progress->setFixedSize(180, 8);
  QToolButton* cancel = plainButton("cancel", tr("Cancel"));
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(16, 0, 16, 0);
  row->setSpacing(14);
  row->addWidget(progress);
  row->addWidget(cancel);
  row->addWidget(text, 1);
  row->addWidget(news, 1);
  QLabel* receiving = theme::label("receiving", {});
  connect(&workspace.arrivals(), &Arrivals::changed, this, [receiving, &workspace] {
    const std::optional<int> port = workspace.arrivals().port();
    receiving->setText(port ? tr("Receiving on port %1").arg(*port) : QString());
  });
  row->addWidget(receiving);
  row->addWidget(theme::label("researchUse", tr("For research only. Not a certified medical device.")));

  const auto refresh = [=, &workspace] {
    const auto jobs = workspace.jobs();
    const auto running = std::ranges::find_if(jobs, &Job::running);
    const bool busy = running != jobs.end();
    progress->setVisible(busy);
    cancel->setVisible(busy);
    news->setVisible(!busy && newsTimer->isActive());
    text->setVisible(news->isHidden());
    if (busy) progress->setValue((*running)->percent());
    const QString hint =
        workspace.scan() ? workspace.tools().hint() : tr("Open a scan, or drop one on this window.");
    text->setText(busy ? (*running)->activity() : hint);
  };
  for (const Job* job : workspace.jobs()) {
    connect(job, &Job::changed, this, refresh);
    connect(job, &Job::progressed, this, refresh);
  }
  connect(&workspace.document(), &ReviewDocument::changed, this, refresh);
  connect(&workspace.tools(), &SliceTools::changed, this, [=] {
    newsTimer->stop();
    refresh();
  });
  connect(&workspace, &Workspace::informed, this, [=](const QString& message) {
    news->setText(message);
    newsTimer->start(std::chrono::seconds(10));
    refresh();
  });
  connect(newsTimer, &QTimer::timeout, this, refresh);
  connect(cancel, &QToolButton::clicked, &workspace, &Workspace::cancelWork);
  refresh();
}

}  // namespace endplate
