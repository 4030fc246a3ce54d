#pragma once

#include <QDialog>
#include <map>

#include "core/io/export.h"

class QCheckBox;
class QLineEdit;
class QPushButton;

namespace endplate {

class Workspace;

/// Asks what to export and where, and starts the export.
class ExportDialog : public QDialog {
  Q_OBJECT

 public:
  ExportDialog(Workspace& workspace, QWidget* parent);

  void accept() override;

 private:
  QLayout* makeFormats();
  [[nodiscard]] QStringList cautions() const;
  [[nodiscard]] ExportOptions options() const;
  void refresh();

  Workspace& workspace_;
  QLineEdit* folder_;
  QPushButton* start_ = nullptr;
  std::map<ExportFormat, QCheckBox*> formats_;
};

}  // namespace endplate
