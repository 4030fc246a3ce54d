#include "ui/views/series_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <set>

#include "ui/text/wording.h"
#include "ui/views/theme.h"

namespace endplate {
namespace {

constexpr int kThumbnailSide = 96;

QString lines(const std::string& first, const std::string& second) {
  return (QString::fromStdString(first).simplified() + '\n' + QString::fromStdString(second).simplified())
      .trimmed();
}

/// The same in every mode, so that neither selection nor a disabled row tints it.
QIcon iconOf(const QPixmap& picture) {
  QIcon icon;
  for (const auto mode : {QIcon::Normal, QIcon::Selected, QIcon::Disabled}) icon.addPixmap(picture, mode);
  return icon;
}

}  // namespace

SeriesDialog::SeriesDialog(std::vector<Series> list, QWidget* parent)
    : QDialog(parent), list_(std::move(list)), table_(new QTreeWidget) {
  setWindowTitle(tr("Choose a series"));
  resize(1100, 620);
  table_->setObjectName("series");
  table_->setHeaderLabels({QString(), tr("Patient"), tr("Time"), tr("Description"), tr("Size")});
  table_->setRootIsDecorated(false);
  table_->setUniformRowHeights(true);
  table_->setWordWrap(true);
  table_->setAllColumnsShowFocus(true);
  table_->setIconSize({kThumbnailSide, kThumbnailSide});
  for (const Series& series : list_) addRow(series);
  for (int column = 0; const int width : {kThumbnailSide + 24, 230, 130, 230})
    table_->setColumnWidth(column++, width);

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
  QPushButton* open = buttons->button(QDialogButtonBox::Open);
  // Nothing is chosen in advance: a hasty Return must not open the wrong patient.
  open->setEnabled(false);
  connect(table_, &QTreeWidget::itemSelectionChanged, this,
          [this, open] { open->setEnabled(!table_->selectedItems().empty()); });
  connect(table_, &QTreeWidget::itemDoubleClicked, open, &QPushButton::click);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(buttons, &QDialogButtonBox::accepted, this, [this] {
    Q_EMIT chosen(list_.at(table_->indexOfTopLevelItem(table_->selectedItems().front())));
    accept();
  });

  std::set<std::pair<std::string, std::string>> patients;
  for (const Series& series : list_) {
    if (!series.problem) patients.emplace(series.info.patientName, series.info.patientId);
  }
  auto* column = new QVBoxLayout(this);
  column->addWidget(
      theme::label("heading", patients.empty() ? tr("Nothing here can be opened") : windowTitle()));
  if (patients.size() > 1) {
    column->addWidget(theme::label("warning", tr("These scans belong to more than one patient.")));
  }
  column->addWidget(table_, 1);
  column->addWidget(buttons);
  loadThumbnails();
}

void SeriesDialog::addRow(const Series& series) {
  const ScanInfo& info = series.info;
  const auto length = [&](int axis) { return QLocale().toString(series.grid.spacing[axis], 'g', 3); };
  const QString size = tr("%1 × %2 × %3 voxels\n%4 × %5 × %6 mm")
                           .arg(series.size.x())
                           .arg(series.size.y())
                           .arg(series.size.z())
                           .arg(length(0), length(1), length(2));
  auto* row = new QTreeWidgetItem(
      table_, {QString(), lines(info.patientName, info.patientId),
               QString::fromStdString(info.time).replace(' ', '\n'),
               lines(info.description, info.synthetic ? tr("Synthetic").toStdString() : info.modality),
               series.problem ? tr("Cannot be opened. %1").arg(causeOf(*series.problem)) : size});
  row->setSizeHint(0, {kThumbnailSide, kThumbnailSide + 10});
  if (!series.problem) return;
  row->setFlags(Qt::NoItemFlags);
  row->setToolTip(4, describe(*series.problem).toHtmlEscaped().prepend("<p>"));
  for (int column = 1; column < 4; ++column) row->setForeground(column, theme::kQuietText);
  row->setForeground(4, theme::kWarning);
}

void SeriesDialog::loadThumbnails() {
  const int side = static_cast<int>(kThumbnailSide * devicePixelRatio());
  thumbnails_.start({}, [this, list = list_, side](const Work& work) {
    for (int row = 0; row < std::ssize(list); ++row) {
      work.throwIfStopped();
      thumbnails_.deliver(work, [this, row, thumbnail = thumbnailOf(list[row], side)] {
        const QImage image(thumbnail.grey.data(), thumbnail.width, thumbnail.height, thumbnail.width,
                           QImage::Format_Grayscale8);
        if (!image.isNull()) table_->topLevelItem(row)->setIcon(0, iconOf(QPixmap::fromImage(image.copy())));
      });
    }
    return Job::Delivery();
  });
}

}  // namespace endplate
