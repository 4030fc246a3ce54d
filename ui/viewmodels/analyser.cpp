#include "ui/viewmodels/analyser.h"

#include "core/spine/overlaps.h"
#include "core/spine/review_edits.h"
#include "core/spine/review_screws.h"
#include "core/spine/screw_finder.h"
#include "ui/viewmodels/analysis_settings.h"

namespace endplate {

namespace {

/// Only the new mask gives way: the others may be the user's own, or already reviewed.
std::shared_ptr<const Mask> fittedBetweenOthers(const Vertebra& vertebra, Spine spine) {
  constexpr double kFurthestNeighbour = 90;
  std::erase_if(spine.vertebrae, [&](const Vertebra& other) {
    return other.id == vertebra.id ||
           (other.pose.centroid - vertebra.pose.centroid).norm() > kFurthestNeighbour;
  });
  spine.vertebrae.push_back(vertebra);
  settleOverlaps(spine);
  return spine.vertebrae.back().mask;
}

}  // namespace

Analyser::Analyser(ReviewDocument& document, AnalysisFunctions functions)
    : document_(document), functions_(std::move(functions)) {
  connect(&document_, &ReviewDocument::settled, this, &Analyser::segmentOwed);
  connect(&document_, &ReviewDocument::settled, this, &Analyser::gradeOwed);
  connect(&document_, &ReviewDocument::settled, this, &Analyser::showSecondOpinion);
  connect(&opinion_, &Job::failed, this, [this](const QString& message) {
    Q_EMIT failed(tr("The second opinion failed. The result stands unchecked. %1").arg(message));
  });
  connect(&grading_, &Job::failed, this, &Analyser::failed);
  connect(&whole_, &Job::failed, this, [this](const QString& message) {
    finish();
    Q_EMIT failed(tr("The analysis failed. The slices and the tools still work. %1").arg(message));
  });
  connect(&single_, &Job::failed, this, [this](const QString& message) {
    // Whoever works on by hand should not be told again after every edit.
    if (std::exchange(toldOfFailure_, true)) return;
    Q_EMIT failed(tr("The vertebra could not be segmented. The brush still works. %1").arg(message));
  });
}

void Analyser::setScan(std::shared_ptr<const Scan> scan) {
  for (Job* job : {&whole_, &single_, &grading_, &opinion_, &versionCheck_}) job->cancel();
  secondOpinion_ = {};
  scan_ = std::move(scan);
  toldOfFailure_ = false;
}

void Analyser::analyse() {
  if (!scan_ || document_.inGesture()) return;
  single_.cancel();
  grading_.cancel();
  opinion_.cancel();
  undoable_ = !document_.review().edits.empty();
  document_.beginGesture();
  whole_.start(tr("Finding the vertebrae…"), [this, scan = scan_](const Work& work) -> Job::Delivery {
    const std::string version = functions_.modelVersion();
    const Spine found = functions_.find(scan->volume, work.part(0, 0.3));
    whole_.deliver(work, [this, found, version] {
      show(found, version);
      whole_.setActivity(tr("Segmenting the vertebrae…"));
      Q_EMIT planesArrived();
    });
    const Spine spine = functions_.segment(
        scan->volume, found, work.part(0.3, 0.9),
        [&](const Vertebra& done) { whole_.deliver(work, [this, done] { showOne(done); }); });
    whole_.deliver(work, [this, spine, version] {
      show(spine, version);
      whole_.setActivity(tr("Looking for screws…"));
    });
    return [this, screws = findScrews(scan->volume, spine, work.part(0.9, 1))] {
      document_.continueGesture([&](Review& review) { setFoundScrews(review, screws); });
      finish();
      // Only a whole prediction is kept unasked: a part of one would be brought back instead of the rest.
      if (!undoable_) document_.amend([](Review&) { return true; });
      if (!document_.selection()) Q_EMIT planesArrived();
      askSecondOpinion();
    };
  });
}

void Analyser::resume() {
  segmentOwed();
  gradeOwed();
  versionCheck_.start({}, [this](const Work&) -> Job::Delivery {
    return [this, version = functions_.modelVersion()] {
      if (document_.review().modelVersion == version) {
        askSecondOpinion();
      } else if (document_.review().edits.empty()) {
        analyse();
      }
    };
  });
}

void Analyser::segmentAgain(int id) {
  if (document_.inGesture()) return;
  toldOfFailure_ = false;
  document_.edit(Edit::Kind::Segment, id, [id](Review& review) { requestMask(review, id); });
  segmentOwed();
}

void Analyser::cancel() {
  single_.cancel();
  opinion_.cancel();
  if (!whole_.running()) return;
  whole_.cancel();
  finish();
}

void Analyser::show(const Spine& spine, const std::string& version) {
  document_.continueGesture([&](Review& review) {
    Review fresh = reviewOf(spine, version);
    fresh.measurements = std::move(review.measurements);
    fresh.edits = std::move(review.edits);
    review = std::move(fresh);
  });
}

void Analyser::showOne(const Vertebra& vertebra) {
  document_.continueGesture([&](Review& review) {
    for (Spine* spine : {&review.predicted, &review.spine}) {
      std::ranges::replace(spine->vertebrae, vertebra.id, vertebra, &Vertebra::id);
    }
  });
}

void Analyser::finish() {
  if (undoable_) {
    document_.endGesture(Edit::Kind::Analyse, {});
  } else {
    document_.endGestureQuietly();
  }
}

void Analyser::askSecondOpinion() {
  if (!wantsSecondOpinion() || analysing()) return;
  opinion_.start(
      tr("Getting a second opinion…"),
      [this, scan = scan_, predicted = document_.review().predicted](const Work& work) {
        return Job::Delivery([this, opinion = functions_.secondOpinion(scan->volume, predicted, work)] {
          secondOpinion_ = opinion;
          showSecondOpinion();
        });
      });
}

void Analyser::showSecondOpinion() {
  document_.amend([this](Review& review) { return acceptSecondOpinion(review, secondOpinion_); });
}

void Analyser::gradeOwed() {
  if (!scan_ || std::ranges::none_of(document_.review().screws, &ReviewedScrew::needsAssessing)) {
    grading_.cancel();
    return;
  }
  grading_.start(tr("Measuring the screws…"),
                 [this, scan = scan_, asked = document_.review()](const Work& work) {
                   Spine spine = asked.spine;
                   for (Vertebra& vertebra : spine.vertebrae) {
                     if (asked.marksOf(vertebra.id).needsMask) vertebra.mask = nullptr;
                   }
                   std::map<int, Screw> assessed;
                   for (const ReviewedScrew& entry : asked.screws) {
                     work.throwIfStopped();
                     if (entry.needsAssessing)
                       assessed[entry.id] = assessScrew(entry.screw, scan->volume, spine);
                   }
                   return Job::Delivery([this, assessed, measuredIn = asked.spine] {
                     document_.amend([&](Review& review) {
                       bool any = false;
                       for (const auto& [id, screw] : assessed)
                         any = acceptAssessment(review, id, screw) || any;
                       // A drag may have changed a mask meanwhile.
                       withdrawStaleGrades(review, measuredIn);
                       return any;
                     });
                   });
                 });
}

void Analyser::segmentOwed() {
  const Review& review = document_.review();
  const auto owed = std::ranges::find_if(review.spine.vertebrae, [&](const Vertebra& vertebra) {
    const VertebraMarks marks = review.marksOf(vertebra.id);
    return marks.needsMask || marks.needsPose;
  });
  if (!scan_ || owed == review.spine.vertebrae.end()) {
    single_.cancel();
    return;
  }
  if (single_.running() && asked_ == std::pair(owed->id, owed->pose)) return;
  asked_ = {owed->id, owed->pose};
  single_.start(tr("Segmenting the vertebra…"), [this, scan = scan_, spine = review.spine, asked = *owed,
                                                 marks = review.marksOf(owed->id)](const Work& work) {
    Vertebra result = asked;
    if (marks.needsPose) {
      result = functions_.vertebraAt(scan->volume, asked.pose.centroid, work.part(0, 0.4));
      result.id = asked.id;
      if (marks.ownAxes) result.pose.axes = asked.pose.axes;
    }
    if (marks.needsMask) {
      result = functions_.segmentOne(scan->volume, result, marks, work.part(0.4, 1));
      result.mask = fittedBetweenOthers(result, spine);
    }
    return Job::Delivery([this, asked, result] {
      document_.amend([&](Review& current) { return acceptResult(current, asked.pose, result); });
      if (!document_.inGesture()) segmentOwed();
    });
  });
}

}  // namespace endplate
