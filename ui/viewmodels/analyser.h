#pragma once

#include "core/io/scan.h"
#include "ui/viewmodels/job.h"
#include "ui/viewmodels/review_document.h"

namespace endplate {

/// The networks, as the program wires them in. All are called on workers, and may throw.
struct AnalysisFunctions {
  using OnVertebra = std::function<void(const Vertebra&)>;

  std::function<std::string()> modelVersion;
  std::function<Spine(const Volume&, const Work&)> find;
  std::function<Spine(const Volume&, const Spine&, const Work&, const OnVertebra&)> segment;
  /// Pose and guessed level of the vertebra whose centroid is this point.
  std::function<Vertebra(const Volume&, const Vec3&, const Work&)> vertebraAt;
  /// A new mask for one vertebra, and what follows from it, apart from what the marks call the user's own.
  std::function<Vertebra(const Volume&, const Vertebra&, const VertebraMarks&, const Work&)> segmentOne;
  /// The spine, with the vertebrae flagged that the other methods dispute.
  std::function<Spine(const Volume&, const Spine&, const Work&)> secondOpinion;
};

/// Runs the networks for the open scan: once on all of it, and then on each vertebra that an edit left
/// without a fitting mask, and each screw that it left without a grade.
class Analyser : public QObject {
  Q_OBJECT

 public:
  Analyser(ReviewDocument& document, AnalysisFunctions functions);

  /// Drops all work on the scan before.
  void setScan(std::shared_ptr<const Scan> scan);
  /// The review cannot be edited until this ends. If it held anything, that is one undo away.
  void analyse();
  /// For a review that was brought back: finishes what it is owed, and replaces a prediction that nobody
  /// has touched if the model is now another.
  void resume();
  /// Also when it was owed a mask already, and that failed or was cancelled.
  void segmentAgain(int id);
  /// Keeps what has arrived so far.
  void cancel();

  [[nodiscard]] bool analysing() const { return whole_.running(); }
  [[nodiscard]] bool busy() const { return whole_.running() || single_.running() || grading_.running(); }
  [[nodiscard]] const Job& wholeJob() const { return whole_; }
  [[nodiscard]] const Job& singleJob() const { return single_; }
  [[nodiscard]] const Job& gradingJob() const { return grading_; }
  /// Holds up neither edits nor exports.
  [[nodiscard]] const Job& opinionJob() const { return opinion_; }

 Q_SIGNALS:
  void planesArrived();
  void failed(const QString& message);

 private:
  void show(const Spine& spine, const std::string& version);
  void showOne(const Vertebra& vertebra);
  void finish();
  void askSecondOpinion();
  void showSecondOpinion();
  void gradeOwed();
  void segmentOwed();

  ReviewDocument& document_;
  AnalysisFunctions functions_;
  std::shared_ptr<const Scan> scan_;
  bool undoable_ = false;
  bool toldOfFailure_ = false;
  /// What `single_` is working on.
  std::pair<int, Pose> asked_;
  /// Kept, since an undo can bring back a review from before it arrived.
  Spine secondOpinion_;
  Job whole_;
  Job single_;
  Job grading_;
  Job opinion_;
  Job versionCheck_;
};

}  // namespace endplate
