#include "ui/views/screw_page.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include "core/spine/review_screws.h"
#include "ui/viewmodels/screw_text.h"
#include "ui/viewmodels/vertebra_text.h"
#include "ui/viewmodels/workspace.h"
#include "ui/views/actions.h"
#include "ui/views/bars.h"
#include "ui/views/theme.h"

namespace endplate {

ScrewPage::ScrewPage(Workspace& workspace, const Actions& actions) {
  QLabel* breach = theme::label("breach", {});
  QLabel* verdict = theme::paragraph("verdict", {});
  auto* diameter = new QComboBox;
  diameter->setObjectName("diameter");
  diameter->setToolTip(tr("Diameter and length. Choose the diameter if you know it."));
  theme::prepareChoice(*diameter);
  for (int halves = 6; halves <= 20; ++halves)
    diameter->addItem(VertebraText::millimetres(halves / 2.0), halves / 2.0);
  connect(diameter, &QComboBox::activated, this, [&workspace, diameter](int row) {
    workspace.editSelectedScrew(Edit::Kind::MoveScrew, [&](Review& review, int id) {
      Screw screw = review.findScrew(id)->screw;
      screw.diameter = diameter->itemData(row).toDouble();
      reshapeScrew(review, id, screw);
    });
  });

  auto* grades = new QHBoxLayout;
  for (QAction* grade : actions.grades()) grades->addWidget(buttonFor(grade));
  QToolButton* remove = buttonFor(actions["delete"]);
  remove->setObjectName("deleteScrewButton");
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(0, 8, 0, 0);
  grid->setSpacing(6);
  grid->addWidget(breach, 0, 0, 1, 2);
  grid->addWidget(verdict, 1, 0, 1, 2);
  grid->addLayout(grades, 2, 0, 1, 2);
  grid->addWidget(diameter, 3, 0);
  grid->addWidget(remove, 3, 1);
  grid->setColumnStretch(0, 1);
  grid->setRowStretch(4, 1);

  connect(&workspace.document(), &ReviewDocument::changed, this, [=, &workspace] {
    const ReviewedScrew* entry = workspace.document().selectedScrew();
    if (entry == nullptr) return;
    breach->setText(ScrewText::breach(*entry));
    verdict->setText(ScrewText::verdict(*entry));
    diameter->setPlaceholderText(ScrewText::size(entry->screw));
    diameter->setCurrentIndex(-1);
    diameter->update();
  });
}

}  // namespace endplate
