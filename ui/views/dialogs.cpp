#include "ui/views/dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

#include "core/spine/review_edits.h"
#include "ui/viewmodels/workspace.h"
#include "ui/views/actions.h"
#include "ui/views/export_dialog.h"
#include "ui/views/series_dialog.h"
#include "ui/views/settings_dialog.h"

namespace endplate {
namespace {

void present(QDialog* dialog) {
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->open();
}

QString reviewExtension() { return QString::fromUtf8(kReviewExtension); }
QString reviewFilter() { return Dialogs::tr("Endplate reviews (*%1)").arg(reviewExtension()); }

}  // namespace

Dialogs::Dialogs(Workspace& workspace, Actions& actions, QWidget* window)
    : QObject(window), workspace_(workspace), window_(window) {
  const auto on = [&](const char* name, const std::function<void()>& run) {
    connect(actions[name], &QAction::triggered, this, run);
  };
  on("openFolder", [this] { chooseScan(true); });
  on("openFile", [this] { chooseScan(false); });
  on("openReview",
     [this] { present(chooseForScan(tr("Open a review"), {reviewFilter()}, &Dialogs::openReview)); });
  on("saveReview", [this] { chooseWhereToSave(); });
  on("import", [this] {
    present(
        chooseForScan(tr("Import centroids"),
                      {tr("Slicer markups, VerSe centroids or a table (*.json *.csv)"), tr("All files (*)")},
                      &Dialogs::importCentroids));
  });
  on("export", [this] { present(new ExportDialog(workspace_, window_)); });
  on("analyse", [this] { replaceCorrections([this] { workspace_.analyser().analyse(); }); });
  on("about", [this] { showAbout(); });
  connect(&actions, &Actions::versionChosen, this, &Dialogs::openReview);
  connect(&workspace_, &Workspace::reviewDue, this, &Dialogs::openReview);
  on("settings", [this, &actions] { present(new SettingsDialog(workspace_, actions, window_)); });
  on("arrived", [this] { chooseSeries(workspace_.arrivals().all()); });
  on("send", [this] { send(); });
  connect(&workspace_.opener(), &ScanOpener::choiceNeeded, this, &Dialogs::chooseSeries);
  connect(&workspace_.exporter(), &Exporter::wouldReplace, this,
          [this](const QString& file, const std::function<void()>& replace) {
            confirm(tr("%1 is there already. Replace it, and the other files of that export?")
                        .arg(QDir::toNativeSeparators(file)),
                    tr("Replace"), replace);
          });
}

void Dialogs::openAny(const QString& path) {
  const auto named = [&](const QString& end) {
    return QFileInfo(path).isFile() && path.endsWith(end, Qt::CaseInsensitive);
  };
  if (named(reviewExtension())) {
    workspace_.openScanOfReview(path);
  } else if (!named(".json") && !named(".csv")) {
    workspace_.opener().open(path);
  } else if (!workspace_.canEdit()) {
    Q_EMIT workspace_.alerted(tr("Open the scan that %1 belongs to first, and let its analysis end.")
                                  .arg(QFileInfo(path).fileName()));
  } else {
    importCentroids(path);
  }
}

void Dialogs::chooseSeries(const std::vector<Series>& list) {
  auto* dialog = new SeriesDialog(list, window_);
  connect(dialog, &SeriesDialog::chosen, &workspace_.arrivals(), &Arrivals::leaveToWindow);
  connect(dialog, &SeriesDialog::chosen, &workspace_.opener(), &ScanOpener::openSeries);
  present(dialog);
}

void Dialogs::send() {
  const NetworkSettings settings = NetworkSettings::load();
  if (settings.pacsHost.isEmpty()) {
    Q_EMIT workspace_.alerted(tr("No PACS is set up. Enter one in the settings, in the File menu."));
    return;
  }
  confirm(tr("Send the segmentation, the standard planes and the report to %1 at %2? They join the patient's "
             "study there.")
              .arg(settings.pacsTitle, settings.pacsHost),
          tr("Send"), [this, pacs = settings.pacs()] {
            workspace_.exporter().startSending(workspace_.scan(), workspace_.document().review(), pacs);
          });
}

void Dialogs::chooseScan(bool folder) {
  const QString latest = ScanOpener::recentScans().value(0);
  auto* dialog = new QFileDialog(window_, folder ? tr("Open a folder of DICOM files") : tr("Open a scan"),
                                 latest.isEmpty() ? QDir::homePath() : QFileInfo(latest).path());
  // No filter by name: DICOM files often have no extension.
  dialog->setFileMode(folder ? QFileDialog::Directory : QFileDialog::ExistingFile);
  connect(dialog, &QFileDialog::fileSelected, this, &Dialogs::openAny);
  present(dialog);
}

QFileDialog* Dialogs::chooseForScan(const QString& title, const QStringList& filters,
                                    void (Dialogs::*then)(const QString&)) {
  auto* dialog = new QFileDialog(window_, title);
  dialog->setFileMode(QFileDialog::ExistingFile);
  dialog->setNameFilters(filters);
  connect(dialog, &QFileDialog::fileSelected, this, then);
  connect(&workspace_, &Workspace::scanChanged, dialog, &QDialog::reject);
  return dialog;
}

void Dialogs::chooseWhereToSave() {
  QFileDialog* dialog = chooseForScan(tr("Save the review"), {reviewFilter()}, &Dialogs::saveReview);
  dialog->setFileMode(QFileDialog::AnyFile);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix(reviewExtension());
  dialog->selectFile("review" + reviewExtension());
  present(dialog);
}

void Dialogs::saveReview(const QString& file) { workspace_.keeper().saveAs(file); }

void Dialogs::openReview(const QString& file) {
  replaceCorrections([this, file] { workspace_.keeper().open(file); });
}

void Dialogs::importCentroids(const QString& file) {
  replaceCorrections([this, file] { workspace_.keeper().importCentroids(file); });
}

void Dialogs::replaceCorrections(const std::function<void()>& replace) {
  if (!hasCorrections(workspace_.document().review())) {
    replace();
    return;
  }
  confirm(
      tr("This takes the place of your corrections. Undo brings them back only while this scan stays open."),
      tr("Replace"), replace);
}

void Dialogs::confirm(const QString& question, const QString& yes, const std::function<void()>& then) {
  auto* box =
      new QMessageBox(QMessageBox::NoIcon, window_->windowTitle(), question, QMessageBox::Cancel, window_);
  box->setTextFormat(Qt::PlainText);
  QPushButton* agree = box->addButton(yes, QMessageBox::AcceptRole);
  agree->setObjectName("agree");
  connect(agree, &QPushButton::clicked, this, then);
  box->setDefaultButton(QMessageBox::Cancel);
  connect(&workspace_, &Workspace::scanChanged, box, &QDialog::reject);
  present(box);
}

void Dialogs::showAbout() {
  const QStringList paragraphs{
      tr("Finds the vertebrae in a CT or cone-beam scan, and turns the views to their standard planes."),
      tr("For research only. Endplate is not a certified medical device, and must not be used for diagnosis "
         "or "
         "treatment. Its results can be wrong: check each against the images."),
      tr("The networks follow Doerrich et al. (standard planes) and Cheng et al. (segmentation). Their "
         "weights are "
         "under CC BY-SA 4.0; the model card beside them credits the scans that they learned from."),
      tr("Built with Qt %1, VTK, DCMTK, ITK, LibTorch, Eigen and OpenJPEG.").arg(qVersion()),
      tr("The German and Chinese texts are model-translated.")};
  auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Endplate"),
                              QString("<h2>Endplate %1</h2>").arg(QCoreApplication::applicationVersion()),
                              QMessageBox::Close, window_);
  box->setObjectName("about");
  box->setInformativeText(paragraphs.join("\n\n"));
  box->setIconPixmap(window_->windowIcon().pixmap(72));
  present(box);
}

}  // namespace endplate
