#pragma once

#include <mutex>

#include "core/io/review_store.h"
#include "core/io/scan.h"
#include "ui/viewmodels/job.h"
#include "ui/viewmodels/review_document.h"

namespace endplate {

/// Saves the review after each edit and brings it back with its scan, and moves it to and from files.
class ReviewKeeper : public QObject {
  Q_OBJECT

 public:
  explicit ReviewKeeper(ReviewDocument& document);

  /// Looks for the scan's review, and ends with `restored` or `nothingKept`.
  void setScan(std::shared_ptr<const Scan> scan);
  /// Replaces the file, which the caller has asked about.
  void saveAs(const QString& file);
  /// Both replace what is there, as one step that can be undone.
  void open(const QString& file);
  void importCentroids(const QString& file);
  /// Waits for the saves under way. False if a review still cannot be saved.
  bool flush();

  [[nodiscard]] const Job& job() const { return job_; }
  /// Files with what other windows made of this scan, newest first.
  [[nodiscard]] const QStringList& otherVersions() const { return otherVersions_; }

 Q_SIGNALS:
  void restored();
  void nothingKept();
  /// A file's vertebrae took the place of the others.
  void replaced();
  void succeeded(const QString& message);
  void failed(const QString& message);

 private:
  struct Shelf {
    ReviewStore store;
    /// Kept while the disk refuses it, also after another scan was opened, and tried at every save.
    std::optional<Review> unsaved;
  };

  StoredReview load(const std::string& identity);
  void adopt(const StoredReview& stored);
  void saveSoon();
  bool saveShelves();
  Shelf& shelfOf(const std::string& identity);

  ReviewDocument& document_;
  std::shared_ptr<const Scan> scan_;
  QStringList otherVersions_;
  std::mutex shelvesMutex_;
  std::map<std::string, Shelf> shelves_;
  std::atomic<int> savesWaiting_ = 0;
  /// Not a Job: a save is never cancelled, neither by the next scan nor by closing the window.
  QThreadPool saver_;
  Job job_;
};

}  // namespace endplate
