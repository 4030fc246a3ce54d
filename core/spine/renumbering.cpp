#include "core/spine/renumbering.h"

namespace endplate {
namespace {

using Run = std::span<Vertebra>;

std::vector<Level> sequenceOf(int thoracicCount) {
  std::vector<Level> levels;
  for (int label = labelOf(Level::C1); label <= labelOf(Level::L6); ++label) {
    const auto level = static_cast<Level>(label);
    if (level != Level::T12 || thoracicCount >= 12) levels.push_back(level);
    if (level == Level::T12 && thoracicCount >= 13) levels.push_back(Level::T13);
  }
  return levels;
}

/// Neighbouring centres lie about 1.3 body heights apart, and about as far as the next pair does.
bool holeBefore(const std::vector<Vertebra>& all, std::size_t index) {
  const auto pitch = [&](std::size_t n) {
    return n > 0 && n < all.size() ? (all[n].pose.centroid - all[n - 1].pose.centroid).norm() : 0.0;
  };
  const double height = std::max(all[index].pose.bodySize.z(), all[index - 1].pose.bodySize.z());
  const double usual = std::max(pitch(index - 1), pitch(index + 1));
  return pitch(index) >
         (usual > 0 ? std::min(1.65 * usual, std::max(2.1 * height, 1.4 * usual)) : 2.1 * height);
}

/// The stretches in which no vertebra seems to be missing.
std::vector<Run> runsOf(std::vector<Vertebra>& all) {
  std::vector<Run> runs;
  std::size_t first = 0;
  for (std::size_t n = 1; n <= all.size(); ++n) {
    if (n < all.size() && !holeBefore(all, n)) continue;
    runs.push_back(Run(all).subspan(first, n - first));
    first = n;
  }
  return runs;
}

Run runWith(std::vector<Vertebra>& all, int id) {
  for (const Run run : runsOf(all)) {
    if (std::ranges::find(run, id, &Vertebra::id) != run.end()) return run;
  }
  return {};
}

Level nearestCount(Level level, int steps, int thoracicCount) {
  return countFrom(level, steps, thoracicCount).value_or(steps < 0 ? Level::C1 : Level::L6);
}

void guessFrom(Run run, std::size_t start, Level level, int thoracicCount) {
  for (std::size_t n = 0; n < run.size(); ++n) {
    run[n].level = nearestCount(level, static_cast<int>(n) - static_cast<int>(start), thoracicCount);
    run[n].levelSource = LevelSource::Guess;
  }
}

bool isNamed(const Review& review, const Vertebra& vertebra) { return review.marksOf(vertebra.id).ownLevel; }

/// A level is confirmed where the counts from the named vertebrae above and below it agree.
void countFromNamed(const Review& review, Run run) {
  const int size = static_cast<int>(run.size());
  for (int n = 0; n < size; ++n) {
    if (isNamed(review, run[n])) continue;
    std::set<std::optional<Level>> counts;
    for (const int direction : {1, -1}) {
      int named = n;
      while (named >= 0 && named < size && !isNamed(review, run[named])) named += direction;
      if (named < 0 || named >= size) continue;
      counts.insert(countFrom(run[named].level, n - named, review.thoracicCount));
      run[n].level = nearestCount(run[named].level, n - named, review.thoracicCount);
    }
    run[n].levelSource = counts.size() == 1 && *counts.begin() ? LevelSource::Confirmed : LevelSource::Guess;
  }
}

bool isConsecutive(Run run, int thoracicCount) {
  return std::ranges::adjacent_find(run, [&](const Vertebra& upper, const Vertebra& lower) {
           return countFrom(upper.level, 1, thoracicCount) != lower.level;
         }) == run.end();
}

bool inOrder(const Vertebra& a, const Vertebra& b) {
  return &a < &b ? rank(a.level) < rank(b.level) : rank(a.level) > rank(b.level);
}

/// Every level in `run` must lie on the right side of every known level outside it.
bool fitsAround(Run run, const std::vector<Vertebra>& all) {
  return std::ranges::all_of(all, [&](const Vertebra& other) {
    if (other.levelSource == LevelSource::Guess || (&other >= &run.front() && &other <= &run.back()))
      return true;
    return std::ranges::all_of(run, [&](const Vertebra& own) { return inOrder(own, other); });
  });
}

/// Guesses a run from the one beside it, with one vertebra missing between them.
void guessAcrossHole(Run run, Run beside, int thoracicCount) {
  const bool below = run.data() > beside.data();
  const Level level =
      nearestCount((below ? beside.back() : beside.front()).level, below ? 2 : -2, thoracicCount);
  guessFrom(run, below ? 0 : run.size() - 1, level, thoracicCount);
}

/// Two known levels that are equal or swapped cannot both be right; the one that the user named wins.
void demoteContradictions(Review& review) {
  std::vector<Vertebra>& all = review.spine.vertebrae;
  std::set<int> contradicted;
  for (const Vertebra& a : all) {
    for (const Vertebra& b : all) {
      const bool bothKnown = a.levelSource != LevelSource::Guess && b.levelSource != LevelSource::Guess;
      if (&a == &b || !bothKnown || inOrder(a, b)) continue;
      if (!isNamed(review, a) || isNamed(review, b)) contradicted.insert(a.id);
    }
  }
  for (Vertebra& vertebra : all) {
    if (!contradicted.contains(vertebra.id)) continue;
    vertebra.levelSource = LevelSource::Guess;
    review.marks[vertebra.id].ownLevel = false;
  }
}

bool hasNamed(const Review& review, Run run) {
  return std::ranges::any_of(run, [&](const Vertebra& vertebra) { return isNamed(review, vertebra); });
}

}  // namespace

std::optional<Level> countFrom(Level level, int steps, int thoracicCount) {
  const std::vector<Level> levels = sequenceOf(thoracicCount);
  // A level that this spine lacks stands for the one that takes its place.
  const auto start = std::ranges::lower_bound(levels, rank(level), {}, rank);
  const std::ptrdiff_t index = start - levels.begin() + steps;
  if (index < 0 || index >= std::ssize(levels)) return std::nullopt;
  return levels[index];
}

int thoracicCountOf(const Spine& spine) {
  const std::vector<Vertebra>& all = spine.vertebrae;
  for (std::size_t n = 0; n < all.size(); ++n) {
    if (all[n].level == Level::T13) return 13;
    if (n > 0 && all[n].level == Level::L1 && all[n - 1].level == Level::T11 && !holeBefore(all, n))
      return 11;
  }
  return 12;
}

void recount(Review& review) {
  const std::vector<Run> runs = runsOf(review.spine.vertebrae);
  for (const Run run : runs) {
    if (hasNamed(review, run)) {
      countFromNamed(review, run);
    } else if (!isConsecutive(run, review.thoracicCount)) {
      guessFrom(run, 0, run.front().level, review.thoracicCount);
    }
  }
  const auto named = std::ranges::find_if(runs, [&](Run run) { return hasNamed(review, run); });
  const auto follow = [&](Run run, Run beside) {
    const bool stands =
        run.front().levelSource != LevelSource::Guess && fitsAround(run, review.spine.vertebrae);
    if (!stands && !hasNamed(review, run)) guessAcrossHole(run, beside, review.thoracicCount);
  };
  if (named != runs.end()) {
    for (auto run = named; run != runs.begin(); --run) follow(run[-1], run[0]);
    for (auto run = named + 1; run != runs.end(); ++run) follow(run[0], run[-1]);
  }
  demoteContradictions(review);
}

void setLevel(Review& review, int id, Level level) {
  if (level == Level::T13) review.thoracicCount = 13;
  if (level == Level::T12) review.thoracicCount = std::max(review.thoracicCount, 12);
  std::vector<Vertebra>& all = review.spine.vertebrae;
  Vertebra& named = *std::ranges::find(all, id, &Vertebra::id);
  named.level = level;
  named.levelSource = LevelSource::Confirmed;
  // The latest word counts: earlier names stand only beyond a hole, and only if they are still in order.
  for (const Vertebra& other : runWith(all, id)) review.marks[other.id].ownLevel = false;
  for (const Vertebra& other : all) {
    if (!inOrder(other, named)) review.marks[other.id].ownLevel = false;
  }
  review.marks[id].ownLevel = true;
  recount(review);
}

void guessLevels(Review& review, std::size_t index, Level level) {
  guessFrom(review.spine.vertebrae, index, level, review.thoracicCount);
}

void setThoracicCount(Review& review, int count) {
  review.thoracicCount = count;
  for (Vertebra& vertebra : review.spine.vertebrae) vertebra.level = nearestCount(vertebra.level, 0, count);
  for (const Run run : runsOf(review.spine.vertebrae)) {
    if (hasNamed(review, run) || run.front().levelSource == LevelSource::Guess) continue;
    // Counted from a landmark, so count again from the end at which that lies.
    const bool fromSacrum = rank(run.back().level) >= rank(Level::L5);
    const bool fromSkull = rank(run.front().level) <= rank(Level::C2);
    if (fromSacrum == fromSkull) continue;
    const int start = fromSacrum ? static_cast<int>(run.size()) - 1 : 0;
    for (int n = 0; n < std::ssize(run); ++n) run[n].level = nearestCount(run[start].level, n - start, count);
  }
  recount(review);
}

void numberAdded(Review& review, std::size_t index) {
  std::vector<Vertebra>& all = review.spine.vertebrae;
  Vertebra& added = all[index];
  added.levelSource = LevelSource::Guess;
  if (all.size() == 1) return;
  const bool fromAbove = index > 0 && (!holeBefore(all, index) || index + 1 == all.size());
  const Vertebra& neighbour = all[fromAbove ? index - 1 : index + 1];
  const bool adjacent = !holeBefore(all, fromAbove ? index : index + 1);
  added.level =
      nearestCount(neighbour.level, (fromAbove ? 1 : -1) * (adjacent ? 1 : 2), review.thoracicCount);
  if (adjacent) added.levelSource = neighbour.levelSource;
  const Run run = runWith(all, added.id);
  // Below L5 lay the sacrum, from which the others were counted.
  if (added.level == Level::L6 && !hasNamed(review, run)) {
    guessFrom(run, run.size() - 1, Level::L5, review.thoracicCount);
  }
  recount(review);
}

void numberWithout(Review& review, const Vertebra& removed) {
  std::vector<Vertebra>& all = review.spine.vertebrae;
  const bool wasLandmark = rank(removed.level) >= rank(Level::L5) || rank(removed.level) <= rank(Level::C2);
  for (Vertebra& vertebra : all) {
    if (wasLandmark && vertebra.levelSource == LevelSource::Landmark)
      vertebra.levelSource = LevelSource::Guess;
  }
  recount(review);
}

}  // namespace endplate
