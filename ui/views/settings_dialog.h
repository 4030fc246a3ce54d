#pragma once

#include <QDialog>

#include "ui/viewmodels/network_settings.h"

class QFormLayout;
class QTabWidget;

namespace endplate {

class Actions;
class Workspace;

/// Keys, folders, the method, the receiver and the PACS. Nothing changes until it is accepted.
class SettingsDialog : public QDialog {
  Q_OBJECT

 public:
  SettingsDialog(Workspace& workspace, Actions& actions, QWidget* parent);

  void accept() override;

 private:
  enum class Path : std::uint8_t { None, Folder, File };

  void addPage(const QString& title, const QString& explanation);
  void addText(const char* name, const QString& label, QString& value, Path path = Path::None);
  void addPort(const char* name, const QString& label, int& value);
  void addSwitch(const char* name, const QString& label, bool& value);
  void addGeneralPage();
  void addMethodPage();
  void addReceivingPage();
  void addPacsPage();

  Workspace& workspace_;
  Actions& actions_;
  NetworkSettings network_ = NetworkSettings::load();
  QString exportFolder_;
  bool secondOpinion_;
  QTabWidget* pages_;
  /// Of the page that was added last.
  QFormLayout* form_ = nullptr;
};

}  // namespace endplate
