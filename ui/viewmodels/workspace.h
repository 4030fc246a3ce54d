#pragma once

#include "ui/viewmodels/analyser.h"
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
  explicit Workspace(AnalysisFunctions functions);

  /// Selects the vertebra and snaps the slices to it.
  void goTo(int id);
  /// Towards the feet if positive. After the user has scrolled away, the ends snap back.
  void step(int direction);
  void goToNextDoubtful();
  /// Turns the slices so that one of them holds this ruler or angle.
  void goToMeasurement(std::size_t index);
  void setThroughCanal(bool throughCanal);
  void resetView();
  void cancelWork();

  void addVertebraAt(const Vec3& point);
  /// One undoable step on the selected vertebra, if there is one and the review can be edited.
  void editSelected(Edit::Kind kind, const std::function<void(Review&, int id)>& change);
  /// Moves the selected centroid half a millimetre in this direction on screen, but never out of the scan.
  void nudge(Plane plane, const Vec2& direction);

  /// Null until a scan is open.
  [[nodiscard]] const std::shared_ptr<const Scan>& scan() const { return scan_; }
  [[nodiscard]] bool canEdit() const { return scan_ && !document_.inGesture() && !keeper_.job().running(); }
  /// Not while a mask is still to come.
  [[nodiscard]] bool canExport() const;
  /// The patient's left, posterior and superior: the scan's, unless the anatomy contradicts them.
  [[nodiscard]] Mat3 bodyAxes() const;
  /// What the user should know about the scan and the spine.
  [[nodiscard]] QStringList findings() const;
  /// Those that the user waits for.
  [[nodiscard]] std::array<const Job*, 5> jobs() const;

  ReviewDocument& document() { return document_; }
  Navigator& navigator() { return navigator_; }
  SliceTools& tools() { return tools_; }
  ScanOpener& opener() { return opener_; }
  Analyser& analyser() { return analyser_; }
  ReviewKeeper& keeper() { return keeper_; }
  Exporter& exporter() { return exporter_; }

 Q_SIGNALS:
  void scanChanged();
  /// Something failed, and the user has to know.
  void alerted(const QString& message);
  void informed(const QString& message);

 private:
  void show(const std::shared_ptr<const Scan>& scan, const GreyWindow& window);
  void goToMiddle();
  void followSelected();

  std::shared_ptr<const Scan> scan_;
  Pose followed_;
  ReviewDocument document_;
  Navigator navigator_;
  SliceTools tools_{*this};
  ScanOpener opener_;
  Analyser analyser_;
  ReviewKeeper keeper_{document_};
  Exporter exporter_;
};

}  // namespace endplate
