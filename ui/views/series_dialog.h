#pragma once

#include <QDialog>

#include "core/io/scan.h"
#include "ui/viewmodels/job.h"

class QTreeWidget;

namespace endplate {

/// Asks which of several series to open, and lists those that cannot be, with the reason.
class SeriesDialog : public QDialog {
  Q_OBJECT

 public:
  SeriesDialog(std::vector<Series> list, QWidget* parent);

 Q_SIGNALS:
  void chosen(const endplate::Series& series);

 private:
  void addRow(const Series& series);
  void loadThumbnails();

  std::vector<Series> list_;
  QTreeWidget* table_;
  Job thumbnails_;
};

}  // namespace endplate
