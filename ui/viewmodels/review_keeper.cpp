#include "ui/viewmodels/review_keeper.h"

#include <QDir>

#include "core/io/import.h"
#include "core/spine/review_edits.h"
#include "ui/text/locations.h"

namespace endplate {
namespace {

/// Both histories in order of time. A file that came from this review repeats a part of its own.
std::vector<Edit> merged(const std::vector<Edit>& own, const std::vector<Edit>& other) {
  std::vector<Edit> all = own;
  std::ranges::copy_if(other, std::back_inserter(all),
                       [&](const Edit& edit) { return std::ranges::find(own, edit) == own.end(); });
  std::ranges::stable_sort(all, {}, &Edit::time);
  return all;
}

}  // namespace

ReviewKeeper::ReviewKeeper(ReviewDocument& document) : document_(document) {
  saver_.setMaxThreadCount(1);
  connect(&document_, &ReviewDocument::settled, this, &ReviewKeeper::saveSoon);
  connect(&job_, &Job::failed, this, &ReviewKeeper::failed);
}

void ReviewKeeper::setScan(std::shared_ptr<const Scan> scan) {
  scan_ = std::move(scan);
  otherVersions_.clear();
  job_.start(tr("Looking for a saved review…"),
             [this, identity = scan_->identity](const Work&) -> Job::Delivery {
               return [this, stored = load(identity)] { adopt(stored); };
             });
}

ReviewKeeper::Shelf& ReviewKeeper::shelfOf(const std::string& identity) {
  return shelves_.try_emplace(identity, Shelf{.store = ReviewStore(reviewFolder(), identity)}).first->second;
}

StoredReview ReviewKeeper::load(const std::string& identity) {
  saver_.waitForDone();
  const std::scoped_lock lock(shelvesMutex_);
  std::erase_if(shelves_, [](const auto& entry) { return !entry.second.unsaved; });
  Shelf& shelf = shelfOf(identity);
  if (shelf.unsaved) return {.review = shelf.unsaved};
  try {
    return shelf.store.load();
  } catch (const IoError& error) {
    return {.skipped = {{.problem = error.problem}}};
  }
}

void ReviewKeeper::adopt(const StoredReview& stored) {
  QStringList problems;
  for (const SkippedReview& skipped : stored.skipped) problems.append(describe(skipped));
  if (!problems.empty()) Q_EMIT failed(problems.join('\n'));
  for (const std::filesystem::path& file : stored.otherVersions) otherVersions_.append(toQString(file));
  if (!stored.review) {
    Q_EMIT nothingKept();
    return;
  }
  document_.reset(*stored.review);
  Q_EMIT restored();
  if (!stored.review->edits.empty()) Q_EMIT succeeded(tr("Your review of this scan is back."));
}

void ReviewKeeper::saveSoon() {
  if (!scan_) return;
  ++savesWaiting_;
  saver_.start([this, identity = scan_->identity, review = document_.review()] {
    const std::scoped_lock lock(shelvesMutex_);
    shelfOf(identity).unsaved = review;
    if (--savesWaiting_ == 0) saveShelves();
  });
}

bool ReviewKeeper::saveShelves() {
  const auto tell = [this](const QString& message) {
    QMetaObject::invokeMethod(this, [this, message] { Q_EMIT failed(message); }, Qt::QueuedConnection);
  };
  bool allSaved = true;
  for (auto& [identity, shelf] : shelves_) {
    if (!shelf.unsaved) continue;
    try {
      if (shelf.store.save(*shelf.unsaved) == SaveOutcome::SavedBesideOther &&
          !shelf.unsaved->edits.empty()) {
        tell(
            tr("Another window has saved a review of the same scan. Both are kept: when the scan is next "
               "opened, "
               "the later one comes back and the File menu offers the other."));
      }
      shelf.unsaved.reset();
    } catch (const std::exception& error) {
      // A prediction alone can be made again, so it is not worth holding up anyone for.
      if (shelf.unsaved->edits.empty()) {
        shelf.unsaved.reset();
        continue;
      }
      allSaved = false;
      tell(tr("Your latest edits are not saved. Make room, or save the review elsewhere from the File menu. "
              "%1")
               .arg(describe(error)));
    }
  }
  return allSaved;
}

bool ReviewKeeper::flush() {
  saver_.waitForDone();
  const std::scoped_lock lock(shelvesMutex_);
  return saveShelves();
}

void ReviewKeeper::saveAs(const QString& file) {
  saver_.start([this, file, identity = scan_->identity, review = document_.review()] {
    auto outcome = &ReviewKeeper::succeeded;
    QString message = tr("Saved the review as %1.").arg(QDir::toNativeSeparators(file));
    try {
      writeReviewFile(review, identity, toPath(file), IfExists::Replace);
    } catch (const std::exception& error) {
      outcome = &ReviewKeeper::failed;
      message = describe(error);
    }
    QMetaObject::invokeMethod(this, outcome, Qt::QueuedConnection, message);
  });
}

void ReviewKeeper::open(const QString& file) {
  job_.start(tr("Reading the review…"),
             [this, file, identity = scan_->identity](const Work&) -> Job::Delivery {
               return [this, opened = readReviewFile(toPath(file), identity)] {
                 document_.edit(Edit::Kind::OpenReview, {}, [&](Review& review) {
                   std::vector<Edit> edits = merged(review.edits, opened.edits);
                   review = opened;
                   review.edits = std::move(edits);
                 });
                 Q_EMIT replaced();
               };
             });
}

void ReviewKeeper::importCentroids(const QString& file) {
  job_.start(
      tr("Reading the centroids…"), [this, file, grid = scan_->volume.grid()](const Work&) -> Job::Delivery {
        std::vector<GivenVertebra> given;
        for (const ImportedPoint& point : importPoints(toPath(file), grid)) {
          given.push_back({.centroid = point.centroid, .level = point.level, .axes = point.axes});
        }
        return [this, given] {
          document_.edit(Edit::Kind::Import, {}, [&](Review& review) { replaceVertebrae(review, given); });
          Q_EMIT replaced();
        };
      });
}

}  // namespace endplate
