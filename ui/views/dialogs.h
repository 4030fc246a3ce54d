#pragma once

#include <QObject>
#include <functional>

class QFileDialog;

namespace endplate {

class Actions;
class Workspace;
struct Series;

/// Opens the dialogs that the commands need. They are modal, but have no event loop of their own, inside
/// which the study could change; one that concerns the open scan closes when another is opened.
class Dialogs : public QObject {
  Q_OBJECT

 public:
  Dialogs(Workspace& workspace, Actions& actions, QWidget* window);

  /// A review, or centroids for the open scan, by its extension; anything else is a scan.
  void openAny(const QString& path);
  /// Cancel is the default.
  void confirm(const QString& question, const QString& yes, const std::function<void()>& then);

 private:
  void chooseScan(bool folder);
  QFileDialog* chooseForScan(const QString& title, const QStringList& filters,
                             void (Dialogs::*then)(const QString&));
  void chooseWhereToSave();
  void saveReview(const QString& file);
  void openReview(const QString& file);
  void importCentroids(const QString& file);
  /// Asks first if the user has made any.
  void replaceCorrections(const std::function<void()>& replace);
  void chooseSeries(const std::vector<Series>& list);
  void send();
  void showAbout();

  Workspace& workspace_;
  QWidget* window_;
};

}  // namespace endplate
