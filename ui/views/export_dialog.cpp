#include "ui/views/export_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "ui/text/wording.h"
#include "ui/viewmodels/workspace.h"
#include "ui/views/theme.h"

namespace endplate {

ExportDialog::ExportDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent),
      workspace_(workspace),
      folder_(new QLineEdit(QDir::toNativeSeparators(Exporter::freshPath()))) {
  setWindowTitle(tr("Export"));
  setMinimumWidth(680);
  folder_->setObjectName("folder");
  auto* browse = new QPushButton(tr("Choose…"));
  connect(browse, &QPushButton::clicked, this, [this] {
    const QString chosen =
        QFileDialog::getExistingDirectory(this, tr("Export into"), QFileInfo(folder_->text()).path());
    if (!chosen.isEmpty()) folder_->setText(QDir::toNativeSeparators(chosen));
  });
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  start_ = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
  start_->setObjectName("start");
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(20, 16, 20, 16);
  column->setSpacing(8);
  column->addWidget(theme::label("heading", windowTitle()));
  column->addLayout(makeFormats());
  column->addSpacing(8);
  auto* row = new QHBoxLayout;
  row->addWidget(theme::label("", tr("Folder")));
  row->addWidget(folder_, 1);
  row->addWidget(browse);
  column->addLayout(row);
  for (const QString& caution : cautions()) column->addWidget(theme::paragraph("warning", caution));
  column->addSpacing(8);
  column->addWidget(buttons);
  start_->setDefault(true);
  connect(folder_, &QLineEdit::textChanged, this, &ExportDialog::refresh);
  // What was chosen here was chosen for the scan before.
  connect(&workspace, &Workspace::scanChanged, this, &QDialog::reject);
  refresh();
}

QLayout* ExportDialog::makeFormats() {
  auto* grid = new QGridLayout;
  grid->setHorizontalSpacing(32);
  QVBoxLayout* column = nullptr;
  const Results results{.scan = *workspace_.scan(),
                        .spine = workspace_.document().spine(),
                        .review = &workspace_.document().review(),
                        .reportPdf = "to come"};
  const auto group = [&](const QString& title) {
    column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(theme::label("group", title));
    grid->addLayout(column, grid->count() / 2, grid->count() % 2, Qt::AlignTop);
  };
  const auto add = [&](ExportFormat format, const QString& text) {
    auto* box = new QCheckBox(text);
    // The report is only made on export, and needs of the scan what the planes do.
    const std::optional<Problem> problem =
        whyNot(format == ExportFormat::DicomReport ? ExportFormat::PlaneStacks : format, results);
    box->setEnabled(!problem);
    if (problem) box->setToolTip(causeOf(*problem));
    box->setChecked(!problem && ExportOptions().formats.contains(format));
    connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    column->addWidget(box);
    formats_[format] = box;
  };
  group(tr("Masks and meshes"));
  add(ExportFormat::Nifti, tr("NIfTI, all vertebrae in one file"));
  add(ExportFormat::NiftiPerVertebra, tr("NIfTI, one file per vertebra"));
  add(ExportFormat::Stl, tr("STL, one file per vertebra"));
  add(ExportFormat::StlMerged, tr("STL, all vertebrae in one file"));
  group(tr("Centroids, planes and levels"));
  add(ExportFormat::Json, tr("vertebrae.json"));
  add(ExportFormat::SlicerMarkups, tr("3D Slicer markups"));
  add(ExportFormat::VerseJson, tr("VerSe centroids"));
  add(ExportFormat::Csv, tr("CSV table"));
  group(tr("The images, without the patient's identity"));
  add(ExportFormat::ScanImage, tr("The scan as NIfTI"));
  add(ExportFormat::TrainingCase, tr("A case to train on"));
  group(tr("DICOM, with the patient's identity"));
  add(ExportFormat::DicomSeg, tr("Segmentation (SEG)"));
  add(ExportFormat::PlaneStacks, tr("Three standard-plane series per vertebra"));
  add(ExportFormat::DicomReport, tr("The PDF report"));
  return grid;
}

QStringList ExportDialog::cautions() const {
  const Review& review = workspace_.document().review();
  const auto any = [&](const auto& holds) { return std::ranges::any_of(review.spine.vertebrae, holds); };
  QStringList lines;
  if (any([](const Vertebra& vertebra) { return vertebra.levelSource == LevelSource::Guess; })) {
    lines.append(
        tr("Guessed levels are exported as 101, 102, … and not by name. Set a level first to name them."));
  }
  if (any([&](const Vertebra& vertebra) {
        return !vertebra.mask || review.marksOf(vertebra.id).needsMask;
      })) {
    lines.append(tr("Some vertebrae have no mask, or one from before they were moved."));
  }
  return lines;
}

ExportOptions ExportDialog::options() const {
  ExportOptions chosen{.formats = {}};
  for (const auto& [format, box] : formats_) {
    if (box->isChecked()) chosen.formats.insert(format);
  }
  return chosen;
}

void ExportDialog::refresh() {
  start_->setEnabled(!options().formats.empty() && !folder_->text().trimmed().isEmpty());
}

void ExportDialog::accept() {
  const QFileInfo folder(QDir::cleanPath(QDir::home().absoluteFilePath(folder_->text().trimmed())));

  workspace_.exporter().start(workspace_.scan(), workspace_.document().review(), folder.filePath(),
                              options());
  QDialog::accept();
}

}  // namespace endplate
