#pragma once

#include "render/scenes/screw_shapes.h"
#include "ui/viewmodels/analyser.h"
#include "ui/viewmodels/arrivals.h"
#include "ui/viewmodels/exporter.h"
#include "ui/viewmodels/navigator.h"
#include "ui/viewmodels/review_keeper.h"
#include "ui/viewmodels/scan_opener.h"
#include "ui/viewmodels/slice_tools.h"

namespace endplate {

/// One window's state: the open scan, and the view-models that work on it.
class Workspace : public QObject {
  Q_OBJECT

 public:
  explicit Workspace(const AnalysisFunctions& functions);

  /// Opens the review's scan if it is a recent one, or else asks for it. Ends with `reviewDue`.
  void openScanOfReview(const QString& file);

  /// Selects it and snaps the slices to it.
  void goTo(Stop stop);
  /// Towards the feet if positive; 0 snaps back after the user has scrolled away.
  void step(int direction);
  /// Round the end.
  void stepThroughScrews(int direction);
  void goToNextDoubtful();
  /// Turns the slices so that one of them holds this ruler or angle.
  void goToMeasurement(std::size_t index);
  void setThroughCanal(bool throughCanal);
  void resetView();
  void cancelWork();

  void addVertebraAt(const Vec3& point);
  void addScrewAlong(const Vec3& head, const Vec3& tip);
  /// One undoable step on the selected vertebra, if there is one and the review can be edited.
  void editSelected(Edit::Kind kind, const std::function<void(Review&, int id)>& change);
  /// The same for the selected screw.
  void editSelectedScrew(Edit::Kind kind, const std::function<void(Review&, int id)>& change);
  /// Moves what is selected half a millimetre in this direction on screen, but never out of the scan.
  void nudge(Plane plane, const Vec2& direction);
  /// Marks the vertebra as reviewed or confirms the screw's proposed grade, or takes either back.
  void toggleConfirmed();
  void deleteSelected();

  /// Null until a scan is open.
  [[nodiscard]] const std::shared_ptr<const Scan>& scan() const { return scan_; }
  [[nodiscard]] bool canEdit() const { return scan_ && !document_.inGesture() && !keeper_.job().running(); }
  /// Not while a mask or a grade is still to come.
  [[nodiscard]] bool canExport() const;
  /// What the user should know about the scan and the spine.
  [[nodiscard]] QStringList findings() const;
  /// Those that the user waits for.
  [[nodiscard]] std::vector<const Job*> jobs() const;
  /// The vertebrae's and then the screws'.
  std::vector<Shape> shapes();
  /// What lies at this point of a slice, or is seen through this pixel of the 3D view.
  std::optional<Stop> stopAt(const Vec3& point);
  std::optional<Stop> stopSeenAt(const ViewFrame& frame, const Vec2& pixel);

  ReviewDocument& document() { return document_; }
  Navigator& navigator() { return navigator_; }
  SliceTools& tools() { return tools_; }
  ScanOpener& opener() { return opener_; }
  Analyser& analyser() { return analyser_; }
  ReviewKeeper& keeper() { return keeper_; }
  Arrivals& arrivals() { return arrivals_; }
  Exporter& exporter() { return exporter_; }

 Q_SIGNALS:
  void scanChanged();
  /// The scan of this review is open, and can be edited.
  void reviewDue(const QString& file);
  /// Something failed, and the user has to know.
  void alerted(const QString& message);
  void informed(const QString& message);

 private:
  void show(const std::shared_ptr<const Scan>& scan, const GreyWindow& window);
  void offerAwaitedReview();
  void goToMiddle();
  void followSelected();

  std::shared_ptr<const Scan> scan_;
  struct AwaitedReview {
    QString file;
    std::string scan;
  };
  std::optional<AwaitedReview> awaited_;
  /// The pose of what is selected, as the slices last saw it.
  Pose followed_;
  ScrewShapes screwShapes_;
  ReviewDocument document_;
  Navigator navigator_;
  SliceTools tools_{*this};
  ScanOpener opener_;
  Analyser analyser_;
  ReviewKeeper keeper_{document_};
  Exporter exporter_;
  Arrivals arrivals_;
};

}  // namespace endplate
