#include "core/spine/level_counting.h"

#include <numeric>
#include <span>

namespace endplate {
namespace {

/// One way a spine can be built, and how much less likely it is than the usual one, as a logarithm.
struct Build {
  int thoracic;
  int lumbar;
  double penalty;
};
constexpr std::array<Build, 5> kBuilds{{{12, 5, 0}, {12, 6, 3}, {13, 5, 4}, {11, 5, 4}, {12, 4, 4}}};

/// A level for each body of the chain; empty stands for sacral.
struct Reading {
  std::vector<std::optional<Level>> levels;
  double score = -std::numeric_limits<double>::infinity();
  bool usualBuild = false;
};

std::vector<Level> columnOf(const Build& build) {
  std::vector<Level> column;
  for (int label = 1; label < labelOf(Level::T1) + std::min(build.thoracic, 12); ++label)
    column.push_back(static_cast<Level>(label));
  if (build.thoracic == 13) column.push_back(Level::T13);
  for (int n = 0; n < build.lumbar; ++n) column.push_back(static_cast<Level>(labelOf(Level::L1) + n));
  return column;
}

/// The networks learn the last lumbar vertebra as L5, whatever its number.
int lookAt(const std::vector<Level>& column, int place) {
  const int fromEnd = static_cast<int>(column.size()) - place;
  if (fromEnd <= 0) return kSacralLook;
  if (regionOf(column[place]) != Region::Lumbar) return lookOf(column[place]);
  return std::max(kSacralLook - fromEnd, lookOf(Level::L1));
}

double regionShare(const Vertebra& vertebra, Region region) {
  double share = 0;
  for (int look = 0; look < kSacralLook; ++look) {
    if (regionOf(static_cast<Level>(look + 1)) == region) share += vertebra.evidence[look];
  }
  return share;
}

Reading bestReading(const std::vector<Vertebra>& chain, const std::vector<int>& places, bool mayHoldSacrum) {
  Reading best;
  for (const Build& build : kBuilds) {
    const std::vector<Level> column = columnOf(build);
    const int length = static_cast<int>(column.size());
    for (int start = 0; start <= length; ++start) {
      Reading reading{.score = -build.penalty, .usualBuild = build.penalty == 0};
      for (std::size_t n = 0; n < chain.size(); ++n) {
        const int place = start + places[n];
        const double exact = chain[n].evidence[lookAt(column, place)];
        const bool sacral = place >= length;
        // Neighbouring levels look alike, regions far less so.
        const double region = sacral ? exact : regionShare(chain[n], regionOf(column[place]));
        reading.score +=
            (0.5 * std::log(exact + 0.02)) + std::log(region + 0.01) - (sacral && !mayHoldSacrum ? 100 : 0);
        reading.levels.push_back(sacral ? std::nullopt : std::optional(column[place]));
      }
      if (reading.score > best.score) best = std::move(reading);
    }
  }
  return best;
}

/// Whether a stretch without gaps starts or ends at a landmark and agrees with the count throughout.
bool isCounted(std::span<const Vertebra> stretch, const Vertebra* sacrumBelow) {
  constexpr double kSure = 0.7;
  const auto looksRight = [](const Vertebra& vertebra) {
    return vertebra.evidence[lookOf(vertebra.level)] > kSure;
  };
  const bool fromHead = std::ranges::any_of(
      stretch, [&](const Vertebra& vertebra) { return vertebra.level == Level::C2 && looksRight(vertebra); });
  const bool fromFoot = sacrumBelow != nullptr && sacrumBelow->evidence[kSacralLook] > kSure &&
                        sacrumBelow->confidence > 0.5 && stretch.back().evidence[lookOf(Level::L5)] > 0.5;
  return (fromHead || fromFoot) && std::ranges::all_of(stretch, [](const Vertebra& vertebra) {
           const bool unsure = vertebra.flags.contains(VertebraFlag::CutOff);
           return regionShare(vertebra, vertebra.region()) > (unsure ? 0.1 : 0.5);
         });
}

}  // namespace

double usualDistance(const Pose& upper, const Pose& lower) {
  const Vec3 size = (upper.bodySize + lower.bodySize) / 2;
  return size.z() + (0.27 * size.y());
}

Spine countLevels(std::vector<Vertebra> chain, bool mayHoldSacrum) {
  Spine spine;
  std::vector<int> places(chain.size());
  for (std::size_t n = 1; n < chain.size(); ++n) {
    const double distance = (chain[n].pose.centroid - chain[n - 1].pose.centroid).norm();
    places[n] =
        places[n - 1] +
        std::max(1, static_cast<int>(distance / usualDistance(chain[n - 1].pose, chain[n].pose) + 0.45));
  }
  const Reading reading = bestReading(chain, places, mayHoldSacrum);
  for (std::size_t n = 0; n < chain.size(); ++n) {
    if (!reading.levels[n] && mayHoldSacrum) {
      spine.sacrum = std::move(chain[n]);
      break;
    }
    chain[n].level = reading.levels[n].value_or(Level::L6);
    chain[n].levelSource = LevelSource::Guess;
    spine.vertebrae.push_back(std::move(chain[n]));
  }

  const std::size_t count = spine.vertebrae.size();
  for (std::size_t first = 0, end = 1; end <= count; ++end) {
    const bool joined = end < places.size() && places[end] == places[end - 1] + 1;
    if (end < count && joined) continue;
    if (end < count && spine.findings.empty())
      spine.findings.push_back({.code = SpineFinding::Code::VertebraMissing});
    const std::span stretch(&spine.vertebrae[first], end - first);
    if (reading.usualBuild && isCounted(stretch, joined && spine.sacrum ? &*spine.sacrum : nullptr)) {
      for (Vertebra& vertebra : stretch) vertebra.levelSource = LevelSource::Landmark;
    }
    first = end;
  }
  if (count == 0) spine.findings.push_back({.code = SpineFinding::Code::NoVertebrae});
  return spine;
}

}  // namespace endplate
