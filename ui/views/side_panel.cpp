#include "ui/views/side_panel.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

#include "core/spine/renumbering.h"
#include "ui/viewmodels/workspace.h"
#include "ui/views/actions.h"
#include "ui/views/bars.h"
#include "ui/views/measure_page.h"
#include "ui/views/screw_page.h"
#include "ui/views/theme.h"
#include "ui/views/vertebra_list.h"

namespace endplate {

SidePanel::SidePanel(Workspace& workspace, const Actions& actions)
    : workspace_(workspace),
      findings_(theme::paragraph("findings", {})),
      levelNote_(theme::paragraph("levelNote", {})),
      level_(new QComboBox),
      ribs_(new QComboBox) {
  setObjectName("sidePanel");
  setFixedWidth(316);
  auto* area = new QScrollArea;
  area->setObjectName("findingsArea");
  area->setWidget(findings_);
  area->setWidgetResizable(true);
  area->setFocusPolicy(Qt::NoFocus);
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  findingsArea_ = area;

  auto* pages = new QTabWidget;
  pages->setObjectName("pages");
  pages->setDocumentMode(true);
  pages->tabBar()->setExpanding(true);
  pages->tabBar()->setDrawBase(false);
  pages->setFocusPolicy(Qt::NoFocus);
  pages->tabBar()->setFocusPolicy(Qt::NoFocus);
  auto* review = new QStackedWidget;
  review->addWidget(makeReviewPage(actions));
  review->addWidget(new ScrewPage(workspace, actions));
  connect(&workspace.document(), &ReviewDocument::changed, this, [this, review] {
    review->setCurrentIndex(workspace_.document().selectedScrew() == nullptr ? 0 : 1);
  });
  connect(actions["fullScreen"], &QAction::toggled, pages, &QWidget::setHidden);
  pages->addTab(review, tr("Review"));
  pages->addTab(new MeasurePage(workspace), tr("Measure"));
  for (const char* tool : {"ruler", "angle"}) {
    connect(actions[tool], &QAction::triggered, this, [pages] { pages->setCurrentIndex(1); });
  }
  connect(actions["setLevel"], &QAction::triggered, this, [this, pages] {
    pages->setCurrentIndex(0);
    level_->showPopup();
  });

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(10, 10, 10, 10);
  column->setSpacing(8);
  column->addWidget(findingsArea_);
  column->addLayout(makeCentreSwitch(actions));
  column->addWidget(levelNote_);
  column->addWidget(new VertebraList(workspace), 1);
  column->addWidget(pages);
  pages->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

  connect(&workspace.document(), &ReviewDocument::changed, this, &SidePanel::refresh);
  connect(&workspace.analyser().wholeJob(), &Job::changed, this, &SidePanel::refresh);
  refresh();
}

QLayout* SidePanel::makeCentreSwitch(const Actions& actions) {
  QAction* canal = actions["canal"];
  auto* row = new QHBoxLayout;
  row->setSpacing(4);
  for (const bool throughCanal : {false, true}) {
    auto* choice = new QAction(throughCanal ? tr("Canal centre") : tr("Body centre"), this);
    choice->setObjectName(throughCanal ? "canalCentre" : "bodyCentre");
    choice->setToolTip(tr("Where the three planes cross (C)"));
    choice->setCheckable(true);
    const auto mirror = [=] { choice->setChecked(canal->isChecked() == throughCanal); };
    connect(canal, &QAction::toggled, this, mirror);
    connect(choice, &QAction::triggered, this, [=, this] {
      canal->setChecked(throughCanal);
      workspace_.step(0);
      mirror();
    });
    mirror();
    row->addWidget(buttonFor(choice), 1);
  }
  return row;
}

QWidget* SidePanel::makeReviewPage(const Actions& actions) {
  level_->setObjectName("level");
  level_->setAccessibleName(tr("Level"));
  level_->setPlaceholderText(tr("Set level"));
  for (int steps = 0; const auto level = countFrom(Level::C1, steps, 13); ++steps) {
    level_->addItem(QString::fromStdString(nameOf(*level)), labelOf(*level));
  }
  connect(level_, &QComboBox::activated, this, [this](int row) {
    const auto level = static_cast<Level>(level_->itemData(row).toInt());
    workspace_.editSelected(Edit::Kind::SetLevel,
                            [level](Review& review, int id) { setLevel(review, id, level); });
  });

  ribs_->setObjectName("ribs");
  ribs_->setToolTip(tr("How many thoracic vertebrae this patient has"));
  ribs_->addItem(tr("11 rib pairs"), 11);
  ribs_->addItem(tr("12 rib pairs"), 12);
  ribs_->addItem(tr("13 rib pairs"), 13);
  connect(ribs_, &QComboBox::activated, this, [this](int row) {
    const int count = ribs_->itemData(row).toInt();
    workspace_.document().edit(Edit::Kind::SetThoracicCount, {},
                               [count](Review& review) { setThoracicCount(review, count); });
  });
  for (QComboBox* box : {level_, ribs_}) theme::prepareChoice(*box);

  auto* page = new QWidget;
  auto* grid = new QGridLayout(page);
  grid->setContentsMargins(0, 8, 0, 0);
  grid->setSpacing(6);
  grid->addWidget(level_, 0, 0);
  grid->addWidget(ribs_, 0, 1);
  grid->addWidget(buttonFor(actions["reviewed"]), 1, 0);
  grid->addWidget(buttonFor(actions["nextDoubtful"]), 1, 1);
  grid->addWidget(buttonFor(actions["segment"]), 2, 0, 1, 2);
  grid->addWidget(buttonFor(actions["reset"]), 3, 0);
  grid->addWidget(buttonFor(actions["delete"]), 3, 1);
  grid->setColumnStretch(0, 1);
  grid->setColumnStretch(1, 1);
  grid->setRowStretch(4, 1);
  return page;
}

void SidePanel::refresh() {
  const ReviewDocument& document = workspace_.document();
  findings_->setText(workspace_.findings().join("\n\n"));
  findingsArea_->setVisible(!findings_->text().isEmpty());
  findingsArea_->setFixedHeight(std::clamp(findings_->heightForWidth(width() - 20), 0, 130));

  const std::vector<Vertebra>& all = document.spine().vertebrae;
  const bool analysing = workspace_.analyser().analysing();
  const bool guessed = std::ranges::find(all, LevelSource::Guess, &Vertebra::levelSource) != all.end();
  levelNote_->setText(guessed ? tr("A level with “?” is a guess. Set one, and the others follow.")
                              : tr("No vertebrae yet. Choose Add, and click one."));
  levelNote_->setVisible(guessed || (all.empty() && workspace_.scan() && !analysing));

  const Vertebra* selected = document.selected();
  const bool known = selected != nullptr && selected->levelSource != LevelSource::Guess;
  level_->setCurrentIndex(known ? level_->findData(labelOf(selected->level)) : -1);
  level_->setEnabled(selected != nullptr && !analysing);
  ribs_->setCurrentIndex(ribs_->findData(document.review().thoracicCount));
  ribs_->setEnabled(!all.empty() && !analysing);
}

}  // namespace endplate
