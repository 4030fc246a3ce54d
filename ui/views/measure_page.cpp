#include "ui/views/measure_page.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

#include "core/spine/measures.h"
#include "ui/viewmodels/vertebra_text.h"
#include "ui/viewmodels/workspace.h"
#include "ui/views/bars.h"
#include "ui/views/theme.h"

namespace endplate {
namespace {

constexpr QChar kNone = u'–';

QString number(double value) { return QLocale().toString(value, 'f', 1); }

}  // namespace

MeasurePage::MeasurePage(Workspace& workspace)
    : workspace_(workspace),
      heights_(theme::label("heights", {})),
      pedicles_(theme::label("pedicles", {})),
      upper_{.box = new QComboBox},
      lower_{.box = new QComboBox},
      cobb_(theme::label("cobb", {})),
      kyphosis_(theme::label("kyphosis", {})),
      measurements_(new QListWidget) {
  upper_.box->setObjectName("upperEnd");
  lower_.box->setObjectName("lowerEnd");
  for (End* end : {&upper_, &lower_}) {
    theme::prepareChoice(*end->box);
    connect(end->box, &QComboBox::activated, this, [this, end] {
      end->id = end->box->currentData().toInt();
      showCurve();
    });
  }
  connect(&workspace, &Workspace::scanChanged, this, [this] { upper_.id = lower_.id = std::nullopt; });

  measurements_->setObjectName("measurements");
  measurements_->setFocusPolicy(Qt::NoFocus);
  measurements_->setFixedHeight(48);
  connect(measurements_, &QListWidget::itemClicked, this,
          [this] { workspace_.goToMeasurement(measurements_->currentRow()); });
  auto* remove = new QAction(tr("Remove"), this);
  remove->setObjectName("removeMeasurement");
  remove_ = buttonFor(remove);
  connect(remove, &QAction::triggered, this, [this] {
    workspace_.document().edit(Edit::Kind::DeleteMeasurement, {},
                               [row = measurements_->currentRow()](Review& review) {
                                 review.measurements.erase(review.measurements.begin() + row);
                               });
  });

  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(0, 6, 0, 0);
  grid->setSpacing(4);
  grid->addWidget(theme::label("caption", tr("Body height: front, middle, back")), 0, 0, 1, 3);
  grid->addWidget(heights_, 1, 0, 1, 3);
  grid->addWidget(theme::label("caption", tr("Pedicle width")), 2, 0, 1, 3);
  grid->addWidget(pedicles_, 3, 0, 1, 3);
  grid->addWidget(upper_.box, 4, 0);
  grid->addWidget(lower_.box, 5, 0);
  grid->addWidget(cobb_, 4, 1, 1, 2);
  grid->addWidget(kyphosis_, 5, 1, 1, 2);
  grid->addWidget(measurements_, 6, 0, 1, 2);
  grid->addWidget(remove_, 6, 2);
  grid->setColumnMinimumWidth(0, 84);
  grid->setColumnStretch(1, 1);
  grid->setRowStretch(7, 1);
  connect(&workspace.document(), &ReviewDocument::changed, this, &MeasurePage::refresh);
}

void MeasurePage::showEvent(QShowEvent* /*event*/) { refresh(); }

void MeasurePage::refresh() {
  if (!isVisible()) return;
  showSizes();
  showCurve();
  showMeasurements();
}

void MeasurePage::showSizes() {
  heights_->setText(kNone);
  pedicles_->setText(kNone);
  const Vertebra* vertebra = workspace_.document().selected();
  if (vertebra == nullptr || workspace_.document().review().marksOf(vertebra->id).needsMask) return;
  // The edge of the scan would be measured as if it were the edge of the bone.
  if (vertebra->flags.contains(VertebraFlag::CutOff) || vertebra->flags.contains(VertebraFlag::Gap)) {
    heights_->setText(tr("Not whole in this scan"));
    return;
  }
  if (const auto heights = bodyHeightsOf(*vertebra)) {
    heights_->setText(
        tr("%1   %2   %3 mm")
            .arg(number(heights->anterior), number(heights->middle), number(heights->posterior)));
  }
  const auto width = [&](Side side) {
    const auto pedicle = pedicleOf(*vertebra, side);
    return pedicle ? number(pedicle->width()) : QString(kNone);
  };
  pedicles_->setText(tr("Right %1   Left %2 mm").arg(width(Side::Right), width(Side::Left)));
}

void MeasurePage::showCurve() {
  const std::vector<Vertebra>& all = workspace_.document().spine().vertebrae;
  std::vector<int> sound;
  for (const Vertebra& vertebra : all) {
    if (!vertebra.flags.contains(VertebraFlag::CutOff) && !vertebra.flags.contains(VertebraFlag::Doubtful))
      sound.push_back(vertebra.id);
  }
  for (End* end : {&upper_, &lower_}) {
    end->box->clear();
    for (const Vertebra& vertebra : all) end->box->addItem(VertebraText::name(vertebra), vertebra.id);
    int row = end->id ? end->box->findData(*end->id) : -1;
    if (row < 0 && !sound.empty()) row = end->box->findData(end == &upper_ ? sound.front() : sound.back());
    end->box->setCurrentIndex(std::max(row, 0));
    end->box->setEnabled(all.size() > 1);
  }
  const auto [upper, lower] = std::minmax({upper_.box->currentIndex(), lower_.box->currentIndex()});
  if (upper == lower) {
    cobb_->setText(tr("Cobb %1").arg(kNone));
    kyphosis_->setText(tr("Kyphosis %1").arg(kNone));
    return;
  }
  const CurveAngles angles = curveAnglesBetween(all[upper].pose, all[lower].pose);
  cobb_->setText((angles.cobb < 0 ? tr("Cobb %1 right") : tr("Cobb %1 left"))
                     .arg(VertebraText::angle(std::abs(angles.cobb))));
  cobb_->setToolTip(tr("Between the two axial planes. The side is that to which the curve is convex."));
  kyphosis_->setText((angles.kyphosis < 0 ? tr("Lordosis %1") : tr("Kyphosis %1"))
                         .arg(VertebraText::angle(std::abs(angles.kyphosis))));
}

void MeasurePage::showMeasurements() {
  const std::vector<Measurement>& all = workspace_.document().review().measurements;
  const int row = measurements_->count() == std::ssize(all) ? measurements_->currentRow()
                                                            : static_cast<int>(all.size()) - 1;
  measurements_->clear();
  for (const Measurement& measurement : all) {
    measurements_->addItem((measurement.points.size() == 2 ? tr("Ruler %1") : tr("Angle %1"))
                               .arg(VertebraText::value(measurement)));
  }
  measurements_->setCurrentRow(row);
  measurements_->setVisible(!all.empty());
  remove_->setVisible(!all.empty());
}

}  // namespace endplate
