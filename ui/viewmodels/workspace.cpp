#include "ui/viewmodels/workspace.h"

#include "core/spine/review_edits.h"
#include "ui/text/wording.h"

namespace endplate {
namespace {

const Vertebra& nearestTo(const Spine& spine, const Vec3& point) {
  return *std::ranges::min_element(
      spine.vertebrae, {}, [&](const Vertebra& other) { return (other.pose.centroid - point).norm(); });
}

}  // namespace

Workspace::Workspace(AnalysisFunctions functions) : analyser_(document_, std::move(functions)) {
  connect(&opener_, &ScanOpener::opened, this, &Workspace::show);
  connect(&opener_, &ScanOpener::failed, this, &Workspace::alerted);
  connect(&analyser_, &Analyser::failed, this, &Workspace::alerted);
  connect(&analyser_, &Analyser::planesArrived, this, &Workspace::goToMiddle);
  connect(&keeper_, &ReviewKeeper::nothingKept, &analyser_, &Analyser::analyse);
  connect(&keeper_, &ReviewKeeper::restored, this, &Workspace::goToMiddle);
  connect(&keeper_, &ReviewKeeper::restored, &analyser_, &Analyser::resume);
  connect(&keeper_, &ReviewKeeper::replaced, this, [this] { step(0); });
  connect(&keeper_, &ReviewKeeper::failed, this, &Workspace::alerted);
  connect(&keeper_, &ReviewKeeper::succeeded, this, &Workspace::informed);
  connect(&exporter_, &Exporter::failed, this, &Workspace::alerted);
  connect(&exporter_, &Exporter::succeeded, this, &Workspace::informed);
  connect(&document_, &ReviewDocument::changed, this, &Workspace::followSelected);
  connect(&document_, &ReviewDocument::revisited, this, &Workspace::goTo);
}

void Workspace::show(const std::shared_ptr<const Scan>& scan, const GreyWindow& window) {
  tools_.setTool(Tool::Navigate);
  analyser_.setScan(scan);
  scan_ = scan;
  document_.reset({});
  navigator_.showScan(scan->volume.grid(), window);
  Q_EMIT scanChanged();
  keeper_.setScan(scan);
}

void Workspace::goTo(int id) {
  const Vertebra* vertebra = document_.review().find(id);
  if (vertebra == nullptr) return;
  followed_ = vertebra->pose;
  navigator_.snapTo(followed_);
  document_.select(id);
}

void Workspace::goToMiddle() {
  if (document_.spine().vertebrae.empty() || !(navigator_.untouched() || navigator_.snapped())) return;
  goTo(nearestTo(document_.spine(), navigator_.crossing()).id);
}

void Workspace::step(int direction) {
  const std::vector<Vertebra>& all = document_.spine().vertebrae;
  if (all.empty()) return;
  tools_.abandon();
  const Vertebra* selected = document_.selected();
  if (selected == nullptr) {
    goTo(nearestTo(document_.spine(), navigator_.crossing()).id);
    return;
  }
  goTo(all[std::clamp<std::ptrdiff_t>(selected - all.data() + direction, 0, std::ssize(all) - 1)].id);
}

void Workspace::goToNextDoubtful() {
  tools_.abandon();
  if (const auto id = nextDoubtful(document_.review(), document_.selectedId())) {
    goTo(*id);
  } else {
    Q_EMIT informed(tr("No doubtful vertebra is left to review."));
  }
}

void Workspace::goToMeasurement(std::size_t index) {
  const std::vector<Vec3> points = document_.review().measurements.at(index).points;
  if (!document_.spine().vertebrae.empty()) goTo(nearestTo(document_.spine(), points[1]).id);
  navigator_.turnThrough(points);
}

void Workspace::followSelected() {
  const Vertebra* selected = document_.selected();
  if (selected == nullptr || selected->pose == followed_ || tools_.tilting()) return;
  followed_ = selected->pose;
  if (!navigator_.snapped()) return;
  if (analyser_.analysing()) {
    navigator_.snapTo(followed_);
  } else {
    navigator_.follow(followed_);
  }
}

void Workspace::setThroughCanal(bool throughCanal) {
  tools_.abandon();
  navigator_.setThroughCanal(throughCanal);
  step(0);
}

void Workspace::resetView() {
  tools_.abandon();
  navigator_.reset();
  document_.select({});
}

void Workspace::cancelWork() {
  opener_.cancel();
  analyser_.cancel();
  exporter_.cancel();
}

void Workspace::addVertebraAt(const Vec3& point) {
  if (!canEdit() || !scan_->volume.grid().contains(point)) return;
  int id = 0;
  document_.beginGesture();
  document_.continueGesture([&](Review& review) { id = addVertebra(review, point, navigator_.axes()); });
  document_.endGesture(Edit::Kind::Add, id);
  goTo(id);
}

void Workspace::editSelected(Edit::Kind kind, const std::function<void(Review&, int)>& change) {
  if (const auto id = document_.selectedId(); id && canEdit()) {
    document_.edit(kind, id, [&](Review& review) { change(review, *id); });
  }
}

void Workspace::nudge(Plane plane, const Vec2& direction) {
  const ViewFrame frame = navigator_.frame(plane, 1, 1);
  const Vec3 shift = (frame.right * direction.x() + frame.down * direction.y()) / 2;
  editSelected(Edit::Kind::Move, [&](Review& review, int id) {
    const Vec3 centroid = review.find(id)->pose.centroid + shift;
    if (scan_->volume.grid().contains(centroid)) moveCentroid(review, id, centroid);
  });
}

bool Workspace::canExport() const { return canEdit() && !analyser_.busy() && !exporter_.job().running(); }

Mat3 Workspace::bodyAxes() const {
  const Spine& spine = document_.review().predicted;
  const auto contradiction =
      std::ranges::find(spine.findings, SpineFinding::Code::AnatomyContradictsTags, &SpineFinding::code);
  if (contradiction == spine.findings.end() || spine.vertebrae.empty()) return Mat3::Identity();
  Mat3 sum = Mat3::Zero();
  for (const Vertebra& vertebra : spine.vertebrae) sum += vertebra.pose.axes;
  return axesFrom(sum.col(0), sum.col(2));
}

QStringList Workspace::findings() const {
  QStringList lines;
  if (!scan_) return lines;
  for (const SpineFinding& finding : document_.spine().findings) {
    if (finding.code == SpineFinding::Code::NoVertebrae && !document_.spine().vertebrae.empty()) continue;
    lines.append(describe(finding));
  }
  for (const ScanFinding& finding : scan_->findings) lines.append(describe(finding));
  if (!keeper_.otherVersions().empty()) {
    lines.append(tr("This scan was also reviewed in another window. The File menu offers that review."));
  }
  return lines;
}

std::array<const Job*, 5> Workspace::jobs() const {
  return {&opener_.job(), &exporter_.job(), &keeper_.job(), &analyser_.wholeJob(), &analyser_.singleJob()};
}

}  // namespace endplate
