#include "app/cli/training/score_table.h"

#include <format>
#include <functional>

#include "inference/evaluation/rank_correlation.h"
#include "inference/pipeline/mask_reading.h"
#include "inference/pipeline/second_opinion.h"

namespace endplate {
namespace {

using Measure = std::function<double(const VertebraScore&)>;

ScanScore pooled(const std::vector<ScanScore>& scans, std::optional<Region> region) {
  const auto wanted = [&](Level level) { return !region || regionOf(level) == region; };
  ScanScore all;
  for (const ScanScore& scan : scans) {
    std::ranges::copy_if(scan.found, std::back_inserter(all.found), wanted, &VertebraScore::level);
    std::ranges::copy_if(scan.missed, std::back_inserter(all.missed), wanted);
    std::ranges::copy_if(scan.falseOnes, std::back_inserter(all.falseOnes), wanted);
  }
  return all;
}

double sum(const ScanScore& scores, const Measure& measure) {
  double total = 0;
  for (const VertebraScore& score : scores.found) total += measure(score);
  return total;
}

}  // namespace

std::string scoreTable(const std::vector<MethodScores>& methods) {
  std::vector<ScanScore> columns;
  std::string table = std::format("| {:32} |", "Measure");
  std::string rule = "\n|---|";
  for (const MethodScores& method : methods) {
    for (const auto region : std::array<std::optional<Region>, 4>{std::nullopt, Region::Cervical,
                                                                  Region::Thoracic, Region::Lumbar}) {
      columns.push_back(pooled(method.scans, region));
      table += std::format(" {:>10} |", region ? nameOf(*region) : method.method);
      rule += "--:|";
    }
  }
  table += rule + '\n';
  const auto row = [&](std::string_view name, int decimals,
                       const std::function<double(const ScanScore&)>& value) {
    table += std::format("| {:32} |", name);
    for (const ScanScore& column : columns) {
      const double number = value(column);
      table +=
          std::isnan(number) ? std::format(" {:>10} |", "-") : std::format(" {:10.{}f} |", number, decimals);
    }
    table += '\n';
  };
  const auto size = [](const auto& list) { return static_cast<double>(list.size()); };
  const auto count = [&](std::string_view name, const Measure& measure) {
    row(name, 0, [&](const ScanScore& s) { return sum(s, measure); });
  };
  const auto mean = [&](std::string_view name, int decimals, const Measure& measure) {
    row(name, decimals, [&](const ScanScore& s) { return sum(s, measure) / size(s.found); });
  };

  row("Whole vertebrae", 0, [&](const ScanScore& s) { return size(s.found) + size(s.missed); });
  row("Missed", 0, [&](const ScanScore& s) { return size(s.missed); });
  row("False", 0, [&](const ScanScore& s) { return size(s.falseOnes); });
  row("Recall", 3, [&](const ScanScore& s) { return size(s.found) / (size(s.found) + size(s.missed)); });
  row("Precision", 3,
      [&](const ScanScore& s) { return size(s.found) / (size(s.found) + size(s.falseOnes)); });
  row("Accuracy", 3, [&](const ScanScore& s) {
    return size(s.found) / (size(s.found) + size(s.missed) + size(s.falseOnes));
  });
  mean("Region right", 3, [](const auto& v) { return regionOf(v.level) == regionOf(v.foundLevel); });
  for (const Region region : {Region::Cervical, Region::Thoracic, Region::Lumbar}) {
    count(std::format("Called {}", nameOf(region)),
          [region](const auto& v) { return regionOf(v.foundLevel) == region; });
  }
  mean("Level right, guesses included", 3, [](const auto& v) { return v.level == v.foundLevel; });
  count("Levels called known", &VertebraScore::levelKnown);
  count("Levels called known, but wrong",
        [](const auto& v) { return v.levelKnown && v.level != v.foundLevel; });
  mean("Centre to centre, mm", 2, &VertebraScore::centreError);
  constexpr std::array kPlanes{"sagittal", "coronal", "axial"};
  for (int n = 0; n < 3; ++n) {
    mean(std::format("Centre to {} plane, mm", kPlanes[n]), 2,
         [n](const auto& v) { return v.planeDistances[n]; });
  }
  for (int n = 0; n < 3; ++n) {
    mean(std::format("Angle of {} plane, degrees", kPlanes[n]), 2,
         [n](const auto& v) { return v.planeAngles[n]; });
  }
  mean("Angle of all planes, degrees", 2, [](const auto& v) { return v.planeAngles.mean(); });
  mean("Detection rate", 3, &VertebraScore::detectionRate);
  mean("Dice", 3, &VertebraScore::dice);
  row("Lowest Dice", 3, [](const ScanScore& s) {
    return s.found.empty() ? std::nan("") : std::ranges::min(s.found, {}, &VertebraScore::dice).dice;
  });
  mean("Intersection over union", 3, &VertebraScore::iou);
  mean("Hausdorff distance, mm", 2, &VertebraScore::hausdorff);
  mean("Mean surface distance, mm", 2, &VertebraScore::surfaceDistance);
  mean("Pixel accuracy", 4, &VertebraScore::pixelAccuracy);
  for (const auto& [name, seconds] : {std::pair("Seconds a scan, to planes", &MethodScores::planeSeconds),
                                      std::pair("Seconds a scan, masks", &MethodScores::maskSeconds)}) {
    table += std::format("| {:32} |", name);
    for (const MethodScores& method : methods)
      table +=
          std::format(" {0:10.2f} | {1:10} | {1:10} | {1:10} |", method.*seconds / size(method.scans), "");
    table += '\n';
  }
  return table;
}

std::string stabilityTable(const std::map<std::string, std::vector<Stability>>& results) {
  std::string table =
      "| Scanned | Vertebrae | Lost | Gained | Mean change of planes, degrees | Largest "
      "|\n|---|--:|--:|--:|--:|--:|\n";
  for (const auto& [name, scans] : results) {
    Stability all;
    double total = 0;
    double largest = 0;
    for (const Stability& scan : scans) {
      all.compared += scan.compared;
      all.lost += scan.lost;
      all.gained += scan.gained;
      for (const double change : scan.planeChanges) {
        total += change;
        largest = std::max(largest, change);
      }
    }
    table += std::format("| {} | {} | {} | {} | {:.2f} | {:.2f} |\n", name, all.compared, all.lost,
                         all.gained, total / (all.compared - all.lost), largest);
  }
  return table;
}

std::string secondOpinionTable(const std::vector<JudgedVertebra>& judged) {
  const auto column = [&](const auto& valueOf) {
    std::vector<double> values(judged.size());
    std::ranges::transform(judged, values.begin(), valueOf);
    return values;
  };
  const auto isPoor = [](const JudgedVertebra& v) {
    return v.score.dice < 0.85 || v.score.planeAngles.mean() > 3 || v.score.centreError > 1.5;
  };
  std::string table = std::format(
      "Of {} vertebrae, {} are poor: Dice under 0.85, planes over 3 degrees or the centre over 1.5 mm "
      "off.\n\n"
      "| Signal | Flagged | Of those, poor | Rank correlation with 1 - Dice | Plane angle | Centre error |\n"
      "|---|--:|--:|--:|--:|--:|\n",
      judged.size(), std::ranges::count_if(judged, isPoor));
  const auto row = [&](std::string_view name, const auto& signal, double limit) {
    const auto flagged = [&](const JudgedVertebra& v) { return signal(v) > limit; };
    const auto with = [&](const auto& error) { return rankCorrelation(column(signal), column(error)); };
    table += std::format(
        "| {} | {} | {} | {:.2f} | {:.2f} | {:.2f} |\n", name, std::ranges::count_if(judged, flagged),
        std::ranges::count_if(judged, [&](const auto& v) { return flagged(v) && isPoor(v); }),
        with([](const auto& v) { return 1 - v.score.dice; }),
        with([](const auto& v) { return v.score.planeAngles.mean(); }),
        with([](const auto& v) { return v.score.centreError; }));
  };
  row("Disagreement", [](const auto& v) { return v.disagreement; }, kDisputedAbove);
  row("1 - confidence", [](const auto& v) { return 1 - v.score.confidence; }, 1 - kDoubtfulBelow);
  return table;
}

std::string scoreLines(const ScanScore& scan) {
  std::string lines;
  for (const VertebraScore& v : scan.found) {
    lines += std::format(
        "  {:3} as {:4} confidence {:.2f}  centre {:.2f} mm  planes {:.2f} degrees  Dice {:.3f}\n",
        nameOf(v.level), nameOf(v.foundLevel) + (v.levelKnown ? "" : "?"), v.confidence, v.centreError,
        v.planeAngles.mean(), v.dice);
  }
  for (const Level level : scan.missed) lines += std::format("  {:3} missed\n", nameOf(level));
  for (const Level level : scan.falseOnes)
    lines += std::format("  false vertebra, called {}\n", nameOf(level));
  return lines;
}

}  // namespace endplate
