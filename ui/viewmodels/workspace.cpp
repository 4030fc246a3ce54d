#include "ui/viewmodels/workspace.h"

#include <QFileInfo>

#include "core/spine/review_edits.h"
#include "core/spine/review_screws.h"
#include "ui/text/wording.h"

namespace endplate {

Workspace::Workspace(const AnalysisFunctions& functions)
    : analyser_(document_, functions), arrivals_(functions) {
  connect(&arrivals_, &Arrivals::failed, this, &Workspace::alerted);
  connect(&arrivals_, &Arrivals::noted, this, &Workspace::informed);
  connect(&arrivals_, &Arrivals::arrived, this, [this] {
    if (!scan_ && !opener_.job().running()) opener_.openSeries(arrivals_.takeLatest());
  });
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
  connect(&document_, &ReviewDocument::revisited, this, [this](int id) { goTo(Stop::vertebra(id)); });
  for (const Job* job : jobs())
    connect(job, &Job::changed, this, &Workspace::offerAwaitedReview, Qt::QueuedConnection);
}

void Workspace::openScanOfReview(const QString& file) try {
  awaited_ = {.file = file, .scan = scanOfReviewFile(toPath(file))};
  if (scan_ && scan_->identity == awaited_->scan) {
    offerAwaitedReview();
  } else if (const QString path = ScanOpener::recentPathOf(awaited_->scan); QFileInfo::exists(path)) {
    opener_.open(path);
  } else {
    Q_EMIT alerted(tr("Open the scan that %1 belongs to. The review then opens by itself.")
                       .arg(QFileInfo(file).fileName()));
  }
} catch (const IoError& error) {
  Q_EMIT alerted(describe(error));
}

void Workspace::offerAwaitedReview() {
  if (!awaited_ || !canEdit() || scan_->identity != awaited_->scan) return;
  const QString file = awaited_->file;
  awaited_.reset();
  Q_EMIT reviewDue(file);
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

void Workspace::goTo(Stop stop) {
  const Review& review = document_.review();
  if (stop.kind == Stop::Kind::Screw) {
    followed_ = poseOf(review, review.findScrew(stop.id)->screw);
    navigator_.snapToScrew(followed_);
  } else {
    followed_ = review.find(stop.id)->pose;
    navigator_.snapTo(followed_);
  }
  document_.select(stop);
}

void Workspace::goToMiddle() {
  const Vertebra* middle = nearestVertebra(document_.spine(), navigator_.crossing());
  if (middle != nullptr && (navigator_.untouched() || navigator_.snapped())) goTo(Stop::vertebra(middle->id));
}

void Workspace::step(int direction) {
  tools_.abandon();
  const std::vector<Stop> stops = stopsOf(document_.review());
  if (const auto current = std::ranges::find(stops, document_.selection()); current != stops.end()) {
    goTo(stops[std::clamp<std::ptrdiff_t>(current - stops.begin() + direction, 0, std::ssize(stops) - 1)]);
  } else if (const Vertebra* nearest = nearestVertebra(document_.spine(), navigator_.crossing())) {
    goTo(Stop::vertebra(nearest->id));
  } else if (!stops.empty()) {
    goTo(stops.front());
  }
}

void Workspace::stepThroughScrews(int direction) {
  tools_.abandon();
  std::vector<Stop> stops = stopsOf(document_.review());
  std::erase_if(stops, [](const Stop& stop) { return stop.kind != Stop::Kind::Screw; });
  if (stops.empty()) return;
  const auto current = std::ranges::find(stops, document_.selection());
  goTo(current == stops.end() ? stops.front()
                              : stops[(current - stops.begin() + direction + stops.size()) % stops.size()]);
}

void Workspace::goToNextDoubtful() {
  tools_.abandon();
  if (const auto id = nextDoubtful(document_.review(), document_.selectedId())) {
    goTo(Stop::vertebra(*id));
  } else {
    Q_EMIT informed(tr("No doubtful vertebra is left to review."));
  }
}

void Workspace::goToMeasurement(std::size_t index) {
  const std::vector<Vec3> points = document_.review().measurements.at(index).points;
  if (const Vertebra* nearest = nearestVertebra(document_.spine(), points[1]))
    goTo(Stop::vertebra(nearest->id));
  navigator_.turnThrough(points);
}

void Workspace::followSelected() {
  if (!document_.selection() || tools_.holdingStill()) return;
  const ReviewedScrew* screw = document_.selectedScrew();
  const Pose pose = screw != nullptr ? poseOf(document_.review(), screw->screw) : document_.selected()->pose;
  if (std::exchange(followed_, pose) == pose || !navigator_.snapped()) return;
  if (analyser_.analysing()) {
    navigator_.snapTo(pose);
  } else {
    navigator_.follow(pose);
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
  goTo(Stop::vertebra(id));
}

void Workspace::addScrewAlong(const Vec3& head, const Vec3& tip) {
  if (!canEdit()) return;
  if (!isScrewLength((tip - head).norm())) {
    Q_EMIT informed(tr("Draw the whole shaft, from its head to its tip."));
    return;
  }
  int id = 0;
  document_.edit(Edit::Kind::AddScrew, {}, [&](Review& review) { id = addScrew(review, head, tip); });
  goTo(Stop::screw(id));
}

void Workspace::editSelectedScrew(Edit::Kind kind, const std::function<void(Review&, int)>& change) {
  if (const ReviewedScrew* entry = document_.selectedScrew(); entry != nullptr && canEdit()) {
    document_.edit(kind, {}, [&, id = entry->id](Review& review) { change(review, id); });
  }
}

void Workspace::toggleConfirmed() {
  editSelected(Edit::Kind::MarkReviewed,
               [](Review& review, int id) { review.marks[id].reviewed = !review.marks[id].reviewed; });
  editSelectedScrew(Edit::Kind::GradeScrew, [this](Review& review, int id) {
    const ReviewedScrew& entry = *review.findScrew(id);
    if (!entry.confirmed && !entry.screw.grade)
      Q_EMIT informed(tr("There is no proposal to confirm. Choose a grade."));
    confirmGrade(review, id, entry.confirmed ? std::nullopt : entry.screw.grade);
  });
}

void Workspace::deleteSelected() {
  editSelected(Edit::Kind::Delete, deleteVertebra);
  editSelectedScrew(Edit::Kind::DeleteScrew, deleteScrew);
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
  editSelectedScrew(Edit::Kind::MoveScrew, [&](Review& review, int id) {
    Screw screw = review.findScrew(id)->screw;
    screw.head += shift;
    screw.tip += shift;
    if (scan_->volume.grid().contains((screw.head + screw.tip) / 2)) reshapeScrew(review, id, screw);
  });
}

bool Workspace::canExport() const { return canEdit() && !analyser_.busy() && !exporter_.job().running(); }

std::vector<Shape> Workspace::shapes() {
  const ReviewedScrew* screw = document_.selectedScrew();
  std::vector<Shape> all =
      shapesOf(document_.spine(), screw != nullptr ? screw->screw.vertebraId : document_.selectedId());
  std::ranges::move(
      screwShapes_.of(document_.review().screws, screw != nullptr ? std::optional(screw->id) : std::nullopt),
      std::back_inserter(all));
  return all;
}

std::optional<Stop> Workspace::stopAt(const Vec3& point) {
  const std::vector<ReviewedScrew>& screws = document_.review().screws;
  for (std::size_t n = 0; const Shape& shape : screwShapes_.of(screws, {})) {
    if (const int id = screws[n++].id; scoreAt(*shape.mask, point) > kMaskSurface) return Stop::screw(id);
  }
  const auto id = vertebraUnder(document_.spine(), point);
  return id ? std::optional(Stop::vertebra(*id)) : std::nullopt;
}

std::optional<Stop> Workspace::stopSeenAt(const ViewFrame& frame, const Vec2& pixel) {
  // Screws show through the bone, so any of them comes before it.
  std::map<double, int> hits;
  const std::vector<ReviewedScrew>& screws = document_.review().screws;
  for (std::size_t n = 0; const Shape& shape : screwShapes_.of(screws, {})) {
    if (const auto depth = depthSeenAt(*shape.mask, frame, pixel)) hits[*depth] = screws[n].id;
    ++n;
  }
  if (!hits.empty()) return Stop::screw(hits.begin()->second);
  const auto id = vertebraSeenAt(document_.spine(), frame, pixel);
  return id ? std::optional(Stop::vertebra(*id)) : std::nullopt;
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

std::vector<const Job*> Workspace::jobs() const {
  return {&opener_.job(),         &exporter_.job(),        &keeper_.job(),         &analyser_.wholeJob(),
          &analyser_.singleJob(), &analyser_.gradingJob(), &analyser_.opinionJob()};
}

}  // namespace endplate
