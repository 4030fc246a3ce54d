#include "ui/viewmodels/arrivals.h"

#include "core/io/review_store.h"
#include "core/spine/review_edits.h"
#include "core/spine/review_screws.h"
#include "core/spine/screw_finder.h"
#include "ui/text/locations.h"

namespace endplate {
namespace {

/// Also if more of its images have come since.
bool sameSeries(const Series& a, const Series& b) {
  const auto key = [](const ScanInfo& info) {
    return std::tie(info.path, info.patientId, info.time, info.description);
  };
  return key(a.info) == key(b.info) && a.number == b.number;
}

/// What every scanner sends along with a scan, and nobody expects to open.
bool isByProduct(const Problem& problem) {
  using enum Problem::Code;
  return std::set{Localiser, Projection, NotAnImage, Segmentation}.contains(problem.code);
}

/// A scan that was sent again keeps the review that it has. Returns the saved reviews that were of no use.
std::vector<SkippedReview> analyseIntoStore(const Series& series, const AnalysisFunctions& functions,
                                            const Work& work) {
  const Scan scan = loadSeries(series, work);
  const Spine spine =
      functions.segment(scan.volume, functions.find(scan.volume, work), work, [](const Vertebra&) {});
  Review review = reviewOf(spine, functions.modelVersion());
  setFoundScrews(review, findScrews(scan.volume, spine, work));
  work.throwIfStopped();
  ReviewStore store(reviewFolder(), scan.identity);
  const StoredReview stored = store.load();
  if (!stored.review) store.save(review);
  return stored.skipped;
}

}  // namespace

Arrivals::Arrivals(AnalysisFunctions functions) : functions_(std::move(functions)) {}

ArrivalHandlers Arrivals::handlers() {
  return {.onSeries =
              [this](const Series& series) {
                QMetaObject::invokeMethod(this, [this, series] { add(series); }, Qt::QueuedConnection);
              },
          .onNotice =
              [this](const Problem& problem) {
                QMetaObject::invokeMethod(this, &Arrivals::failed, Qt::QueuedConnection, describe(problem));
              }};
}

void Arrivals::configure(const NetworkSettings& settings) {
  starter_.start({}, [this, settings](const Work&) -> Job::Delivery {
    receiver_.reset();
    watcher_.reset();
    QStringList problems;
    try {
      if (settings.receive) receiver_.emplace(settings.receiver(), handlers());
    } catch (const std::exception& error) {
      problems.append(tr("The DICOM receiver is not running. %1").arg(describe(error)));
    }
    try {
      if (settings.watch) watcher_.emplace(toPath(settings.watchedFolder), handlers());
    } catch (const std::exception& error) {
      problems.append(tr("The folder is not being watched. %1").arg(describe(error)));
    }
    return [this, problems, port = receiver_ ? std::optional(receiver_->port()) : std::nullopt] {
      port_ = port;
      for (const QString& problem : problems) Q_EMIT failed(problem);
      Q_EMIT changed();
    };
  });
}

void Arrivals::add(const Series& series) {
  if (series.problem) {
    const QString message = tr("A series arrived that cannot be opened. %1").arg(causeOf(*series.problem));
    Q_EMIT isByProduct(*series.problem) ? noted(message) : failed(message);
    return;
  }
  for (std::vector<Series>* list : {&waiting_, &all_}) {
    std::erase_if(*list, [&](const Series& other) { return sameSeries(other, series); });
    list->push_back(series);
  }
  unprepared_.push_back(series);
  if (!preparer_.running()) prepareNext();
  Q_EMIT changed();
  Q_EMIT arrived();
}

void Arrivals::prepareNext() {
  if (unprepared_.empty()) return;
  preparer_.start({}, [this, series = unprepared_.front()](const Work& work) -> Job::Delivery {
    std::vector<SkippedReview> skipped;
    try {
      skipped = analyseIntoStore(series, functions_, work);
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): it recurs, and is told, on opening
    }
    return [this, skipped] {
      for (const SkippedReview& review : skipped) Q_EMIT failed(describe(review));
      unprepared_.pop_front();
      prepareNext();
    };
  });
}

void Arrivals::leaveToWindow(const Series& series) {
  const auto same = [&](const Series& other) { return sameSeries(other, series); };
  std::erase_if(waiting_, same);
  std::erase_if(unprepared_, same);
  preparer_.cancel();
  prepareNext();
  Q_EMIT changed();
}

Series Arrivals::takeLatest() {
  Series series = waiting_.back();
  leaveToWindow(series);
  return series;
}

void Arrivals::dismissLatest() {
  waiting_.pop_back();
  Q_EMIT changed();
}

}  // namespace endplate
