#include "ui/views/arrival_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "ui/viewmodels/workspace.h"
#include "ui/views/actions.h"
#include "ui/views/bars.h"
#include "ui/views/theme.h"

namespace endplate {

ArrivalBar::ArrivalBar(Workspace& workspace, const Actions& actions) {
  setObjectName("arrivalBar");
  QLabel* text = theme::label("arrival", {});
  text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  QLabel* remark = theme::label("arrivalRemark", {});
  auto* later = new QAction(tr("Later"), this);
  later->setObjectName("later");
  connect(later, &QAction::triggered, &workspace.arrivals(), &Arrivals::dismissLatest);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(16, 6, 12, 6);
  row->setSpacing(8);
  row->addWidget(text, 1);
  row->addWidget(remark);
  row->addWidget(buttonFor(actions["openArrived"]));
  row->addWidget(buttonFor(later));

  const auto refresh = [=, this, &workspace] {
    const std::vector<Series>& waiting = workspace.arrivals().waiting();
    setHidden(waiting.empty());
    if (waiting.empty()) return;
    const ScanInfo& info = waiting.back().info;
    QStringList parts;
    for (const std::string& part : {info.patientName, info.patientId, info.time, info.description}) {
      if (!part.empty()) parts.append(QString::fromStdString(part).simplified());
    }
    text->setText(tr("New scan: %1").arg(parts.join("  ·  ")));
    const auto& open = workspace.scan();
    QStringList remarks;
    if (open && (open->info.patientName != info.patientName || open->info.patientId != info.patientId)) {
      remarks.append(tr("Another patient"));
    }
    if (waiting.size() > 1) remarks.append(tr("More waiting: %1").arg(waiting.size() - 1));
    remark->setText(remarks.join("  ·  "));
  };
  connect(&workspace.arrivals(), &Arrivals::changed, this, refresh);
  connect(&workspace, &Workspace::scanChanged, this, refresh);
  refresh();
}

}  // namespace endplate
