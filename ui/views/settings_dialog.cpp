#include "ui/views/settings_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QIntValidator>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>

#include "ui/viewmodels/analysis_settings.h"
#include "ui/viewmodels/workspace.h"
#include "ui/views/actions.h"
#include "ui/views/theme.h"

namespace endplate {

SettingsDialog::SettingsDialog(Workspace& workspace, Actions& actions, QWidget* parent)
    : QDialog(parent),
      workspace_(workspace),
      actions_(actions),
      exportFolder_(Exporter::parentFolder()),
      secondOpinion_(wantsSecondOpinion()),
      pages_(new QTabWidget) {
  setWindowTitle(tr("Settings"));
  setMinimumWidth(760);
  pages_->setDocumentMode(true);
  addGeneralPage();
  addMethodPage();
  addReceivingPage();
  addPacsPage();
  addPage(tr("TLS"), tr("PEM files, for the receiver and the PACS. With trusted certificates, the receiver "
                        "demands one from every caller."));
  addText("tlsKey", tr("Private key"), network_.tlsKey, Path::File);
  addText("tlsCertificate", tr("Certificate"), network_.tlsCertificate, Path::File);
  addText("tlsTrusted", tr("Trusted certificates"), network_.tlsTrusted, Path::File);

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
  buttons->button(QDialogButtonBox::Save)->setObjectName("saveSettings");
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(20, 16, 20, 16);
  column->addWidget(theme::label("heading", windowTitle()));
  column->addWidget(pages_);
  column->addWidget(buttons);
}

void SettingsDialog::addPage(const QString& title, const QString& explanation) {
  auto* page = new QWidget;
  form_ = new QFormLayout(page);
  form_->setContentsMargins(0, 10, 0, 10);
  form_->setSpacing(9);
  form_->addRow(theme::paragraph("group", explanation));
  pages_->addTab(page, title);
}

void SettingsDialog::addText(const char* name, const QString& label, QString& value, Path path) {
  auto* edit = new QLineEdit(value);
  edit->setObjectName(name);
  connect(edit, &QLineEdit::textChanged, this, [&value](const QString& text) { value = text.trimmed(); });
  auto* row = new QHBoxLayout;
  row->addWidget(edit);
  form_->addRow(label, row);
  if (path == Path::None) return;
  auto* choose = new QPushButton(tr("Choose…"));
  choose->setAutoDefault(false);
  row->addWidget(choose);
  connect(choose, &QPushButton::clicked, this, [=, this] {
    const QString chosen = path == Path::Folder ? QFileDialog::getExistingDirectory(this, label, edit->text())
                                                : QFileDialog::getOpenFileName(this, label, edit->text());
    if (!chosen.isEmpty()) edit->setText(QDir::toNativeSeparators(chosen));
  });
}

void SettingsDialog::addPort(const char* name, const QString& label, int& value) {
  auto* edit = new QLineEdit(QString::number(value));
  edit->setObjectName(name);
  edit->setValidator(new QIntValidator(1, std::numeric_limits<std::uint16_t>::max(), edit));
  connect(edit, &QLineEdit::textChanged, this, [&value, edit] {
    if (edit->hasAcceptableInput()) value = edit->locale().toInt(edit->text());
  });
  form_->addRow(label, edit);
}

void SettingsDialog::addSwitch(const char* name, const QString& label, bool& value) {
  auto* box = new QCheckBox(label);
  box->setObjectName(name);
  box->setChecked(value);
  connect(box, &QCheckBox::toggled, this, [&value](bool on) { value = on; });
  form_->addRow(box);
}

void SettingsDialog::addGeneralPage() {
  addPage(tr("Keys and folder"),
          tr("To give a command one more key, click its field and press the key, pedal or clicker."));
  for (const char* command : OwnKeys::kCommands) {
    auto* key = new QKeySequenceEdit(OwnKeys::of(command));
    key->setObjectName(command);
    key->setMaximumSequenceLength(1);
    key->setClearButtonEnabled(true);
    form_->addRow(actions_[command]->text(), key);
  }
  addText("exportFolder", tr("Exports and reports go to"), exportFolder_, Path::Folder);
}

void SettingsDialog::addMethodPage() {
  addPage(tr("Analysis"),
          tr("It applies to the next scan, and to “Find the vertebrae again” in the Edit menu."));
  auto* choice = new QComboBox;
  choice->setObjectName("method");
  for (const Method method : kMethods) choice->addItem(QString::fromUtf8(nameOf(method)));
  choice->setCurrentIndex(static_cast<int>(chosenMethod()));
  connect(this, &QDialog::accepted, this, [choice] { chooseMethod(kMethods.at(choice->currentIndex())); });
  form_->addRow(tr("How vertebrae are found"), choice);
  addSwitch("secondOpinion", tr("Check the result with the other methods, in the background"),
            secondOpinion_);
}

void SettingsDialog::addReceivingPage() {
  addPage(tr("Receiving"), tr("A new scan is analysed and announced. It never replaces the one on screen."));
  addSwitch("receive", tr("Receive scans by DICOM"), network_.receive);
  addText("title", tr("This computer's AE title"), network_.title);
  addText("address", tr("Address (127.0.0.1 is this computer only)"), network_.address);
  addPort("port", tr("Port"), network_.port);
  addText("allowedTitles", tr("Allowed callers' titles, with commas"), network_.allowedTitles);
  addText("store", tr("Keep received scans in"), network_.store, Path::Folder);
  addSwitch("receiveWithTls", tr("Use TLS"), network_.receiveWithTls);
  addSwitch("watch", tr("Watch a folder"), network_.watch);
  addText("watchedFolder", tr("Folder"), network_.watchedFolder, Path::Folder);
}

void SettingsDialog::addPacsPage() {
  addPage(tr("PACS"), tr("Where the File menu sends the segmentation, the standard planes and the report."));
  addText("pacsHost", tr("Host"), network_.pacsHost);
  addPort("pacsPort", tr("Port"), network_.pacsPort);
  addText("pacsTitle", tr("AE title"), network_.pacsTitle);
  addSwitch("sendWithTls", tr("Use TLS"), network_.sendWithTls);
  auto* test = new QPushButton(tr("Test"));
  test->setObjectName("echo");
  test->setAutoDefault(false);
  QLabel* answer = theme::paragraph("echoAnswer", {});
  form_->addRow(test, answer);
  connect(&workspace_.exporter(), &Exporter::pacsTested, answer, &QLabel::setText);
  connect(test, &QPushButton::clicked, this, [this, answer] {
    answer->setText(tr("Calling…"));
    workspace_.exporter().testPacs(network_.pacs());
  });
}

void SettingsDialog::accept() {
  for (const QKeySequenceEdit* key : findChildren<QKeySequenceEdit*>())
    OwnKeys::set(key->objectName(), key->keySequence());
  actions_.applyOwnKeys();
  wantSecondOpinion(secondOpinion_);
  if (!exportFolder_.isEmpty()) Exporter::setParentFolder(QDir::home().absoluteFilePath(exportFolder_));
  // A new start breaks off the transfers that are under way.
  if (network_ != NetworkSettings::load() || (network_.receive && !workspace_.arrivals().port())) {
    network_.save();
    workspace_.arrivals().configure(network_);
  }
  QDialog::accept();
}

}  // namespace endplate
