#include "core/spine/review_edits.h"

#include "core/spine/renumbering.h"

namespace endplate {
namespace {

auto positionOf(Review& review, int id) {
  return std::ranges::find(review.spine.vertebrae, id, &Vertebra::id);
}

/// Ids are never used twice, so that neither a prediction nor the history can point at a stranger.
int freshId(const Review& review) {
  int highest = 0;
  for (const Spine* spine : {&review.predicted, &review.spine}) {
    for (const Vertebra& vertebra : spine->vertebrae) highest = std::max(highest, vertebra.id);
  }
  for (const Edit& edit : review.edits) highest = std::max(highest, edit.vertebra.value_or(0));
  return highest + 1;
}

auto nearestTo(const std::vector<Vertebra>& all, const Vec3& point) {
  return std::ranges::min_element(
      all, {}, [&](const Vertebra& other) { return (other.pose.centroid - point).norm(); });
}

/// Puts it where it belongs from head to foot, and returns its index.
std::size_t insertInOrder(std::vector<Vertebra>& all, const Vertebra& vertebra) {
  auto position = nearestTo(all, vertebra.pose.centroid);
  if (position != all.end() &&
      (vertebra.pose.centroid - position->pose.centroid).dot(position->pose.superior()) < 0) {
    ++position;
  }
  const auto index = static_cast<std::size_t>(position - all.cbegin());
  all.insert(position, vertebra);
  return index;
}

/// A vertebra that was dragged past its neighbour changes places with it.
void restoreOrder(Review& review, int id) {
  std::vector<Vertebra>& all = review.spine.vertebrae;
  const auto position = positionOf(review, id);
  const auto index = static_cast<std::size_t>(position - all.begin());
  const Vertebra moved = std::move(*position);
  all.erase(position);
  if (insertInOrder(all, moved) != index) recount(review);
}

Pose turned(Pose pose, const Mat3& axes) {
  pose.canalCentre = pose.centroid + axes * pose.axes.transpose() * (pose.canalCentre - pose.centroid);
  pose.axes = axes;
  return pose;
}

Pose moved(Pose pose, const Vec3& centroid) {
  pose.canalCentre += centroid - pose.centroid;
  pose.centroid = centroid;
  return pose;
}

Pose typicalPose(const Mat3& axes) { return turned({.canalCentre = Vec3(0, 24, 3)}, axes); }

VertebraMarks& poseChanged(Review& review, int id) {
  VertebraMarks& marks = review.marks[id];
  marks.needsMask = !marks.ownMask;
  marks.reviewed = false;
  return marks;
}

}  // namespace

Review reviewOf(const Spine& predicted, std::string modelVersion) {
  return {.modelVersion = std::move(modelVersion),
          .predicted = predicted,
          .spine = predicted,
          .thoracicCount = thoracicCountOf(predicted)};
}

bool hasCorrections(const Review& review) {
  return review.spine.vertebrae.size() != review.predicted.vertebrae.size() ||
         std::ranges::any_of(review.marks,
                             [](const auto& entry) { return entry.second != VertebraMarks{}; }) ||
         std::ranges::any_of(review.screws,
                             [](const ReviewedScrew& entry) { return entry.own || entry.confirmed; });
}

Mat3 bodyAxesOf(const Review& review) {
  const Spine& spine = review.predicted;
  const auto contradiction =
      std::ranges::find(spine.findings, SpineFinding::Code::AnatomyContradictsTags, &SpineFinding::code);
  if (contradiction == spine.findings.end() || spine.vertebrae.empty()) return Mat3::Identity();
  Mat3 sum = Mat3::Zero();
  for (const Vertebra& vertebra : spine.vertebrae) sum += vertebra.pose.axes;
  return axesFrom(sum.col(0), sum.col(2));
}

void moveCentroid(Review& review, int id, const Vec3& centroid) {
  Pose& pose = positionOf(review, id)->pose;
  pose = moved(pose, centroid);
  poseChanged(review, id).ownCentroid = true;
  restoreOrder(review, id);
}

void tiltPlanes(Review& review, int id, const Mat3& axes) {
  Pose& pose = positionOf(review, id)->pose;
  pose = turned(pose, axes);
  poseChanged(review, id).ownAxes = true;
}

int addVertebra(Review& review, const Vec3& centroid, const Mat3& axes) {
  std::vector<Vertebra>& all = review.spine.vertebrae;
  const Pose model = all.empty() ? typicalPose(axes) : nearestTo(all, centroid)->pose;
  const Vertebra added{.id = freshId(review), .pose = moved(model, centroid)};
  review.marks[added.id] = {.ownCentroid = true, .needsPose = true, .needsMask = true};
  numberAdded(review, insertInOrder(all, added));
  return added.id;
}

void deleteVertebra(Review& review, int id) {
  const auto position = positionOf(review, id);
  const Vertebra removed = std::move(*position);
  const bool named = review.marksOf(id).ownLevel;
  // The name passes to a neighbour that was counted from it, so that the others keep their levels.
  const auto after = review.spine.vertebrae.erase(position);
  review.marks.erase(id);
  if (named && !review.spine.vertebrae.empty()) {
    const Vertebra& heir = after == review.spine.vertebrae.end() ? after[-1] : *after;
    if (heir.levelSource == LevelSource::Confirmed) review.marks[heir.id].ownLevel = true;
  }
  numberWithout(review, removed);
}

const Vertebra* predictionOf(const Review& review, int id) {
  const auto found = std::ranges::find(review.predicted.vertebrae, id, &Vertebra::id);
  return found == review.predicted.vertebrae.end() ? nullptr : &*found;
}

void resetVertebra(Review& review, int id) {
  const Vertebra* predicted = predictionOf(review, id);
  if (predicted == nullptr) return;
  Vertebra& vertebra = *positionOf(review, id);
  Vertebra restored = *predicted;
  restored.level = vertebra.level;
  restored.levelSource = vertebra.levelSource;
  vertebra = restored;
  review.marks[id] = {.ownLevel = review.marksOf(id).ownLevel, .needsMask = !predicted->mask};
  restoreOrder(review, id);
}

void requestMask(Review& review, int id) {
  review.marks[id].ownMask = false;
  poseChanged(review, id);
}

void replaceVertebrae(Review& review, const std::vector<GivenVertebra>& given) {
  int id = freshId(review);
  std::vector<Vertebra>& all = review.spine.vertebrae;
  all.clear();
  review.marks.clear();
  const bool ordered =
      std::ranges::all_of(given, [](const GivenVertebra& one) { return one.level.has_value(); });
  for (const GivenVertebra& one : given) {
    const Vertebra vertebra{.id = id++,
                            .pose = moved(typicalPose(one.axes.value_or(Mat3::Identity())), one.centroid),
                            .level = one.level.value_or(Level::L1),
                            .levelSource = one.level ? LevelSource::Confirmed : LevelSource::Guess};
    review.marks[vertebra.id] = {.ownCentroid = true,
                                 .ownAxes = one.axes.has_value(),
                                 .ownLevel = one.level.has_value(),
                                 .needsPose = true,
                                 .needsMask = true};
    if (ordered) {
      all.push_back(vertebra);
    } else {
      insertInOrder(all, vertebra);
    }
  }
  review.thoracicCount = thoracicCountOf(review.spine);
  recount(review);
}

bool acceptResult(Review& review, const Pose& asked, const Vertebra& result) {
  const auto position = positionOf(review, result.id);
  if (position == review.spine.vertebrae.end() || position->pose != asked) return false;
  VertebraMarks& marks = review.marks[result.id];
  if (!marks.needsPose && !marks.needsMask) return false;
  position->pose = result.pose;
  if (marks.ownCentroid) position->pose.centroid = asked.centroid;
  if (marks.ownAxes) position->pose.axes = asked.axes;
  // With no neighbour to count from, the networks' guess is the best there is.
  if (std::ranges::all_of(review.spine.vertebrae, [&](const Vertebra& other) {
        return review.marksOf(other.id).needsPose && other.levelSource == LevelSource::Guess;
      })) {
    guessLevels(review, position - review.spine.vertebrae.begin(), result.level);
  }
  if (marks.needsMask) {
    position->mask = result.mask;
    position->flags = result.flags;
    position->confidence = result.confidence;
  }
  marks.needsPose = false;
  marks.needsMask = false;
  return true;
}

bool acceptSecondOpinion(Review& review, const Spine& opinion) {
  bool news = false;
  for (const Vertebra& judged : opinion.vertebrae) {
    if (!judged.flags.contains(VertebraFlag::Disputed)) continue;
    for (Spine* spine : {&review.predicted, &review.spine}) {
      const auto same = std::ranges::find(spine->vertebrae, judged.mask, &Vertebra::mask);
      if (same != spine->vertebrae.end() && same->flags.insert(VertebraFlag::Disputed).second) news = true;
    }
  }
  return news;
}

std::optional<int> nextDoubtful(const Review& review, std::optional<int> from) {
  const std::vector<Vertebra>& all = review.spine.vertebrae;
  const auto current = std::ranges::find(all, from, &Vertebra::id);
  const std::size_t first = current == all.end() ? 0 : current - all.begin() + 1;
  for (std::size_t n = 0; n < all.size(); ++n) {
    const Vertebra& vertebra = all[(first + n) % all.size()];
    if ((!vertebra.flags.empty() || !vertebra.mask) && !review.marksOf(vertebra.id).reviewed)
      return vertebra.id;
  }
  return std::nullopt;
}

}  // namespace endplate
