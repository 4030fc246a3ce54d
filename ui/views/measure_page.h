#pragma once

#include <QWidget>
#include <optional>

class QComboBox;
class QLabel;
class QListWidget;
class QToolButton;

namespace endplate {

class Workspace;

/// The selected vertebra's sizes, the angles between two levels, and the user's rulers and angles.
class MeasurePage : public QWidget {
  Q_OBJECT

 public:
  explicit MeasurePage(Workspace& workspace);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  /// One end of the curve. Until the user chooses a vertebra, it is the outermost that is whole.
  struct End {
    QComboBox* box;
    std::optional<int> id;
  };

  void refresh();
  void showSizes();
  void showCurve();
  void showMeasurements();

  Workspace& workspace_;
  QLabel* heights_;
  QLabel* pedicles_;
  End upper_;
  End lower_;
  QLabel* cobb_;
  QLabel* kyphosis_;
  QListWidget* measurements_;
  QToolButton* remove_;
};

}  // namespace endplate
