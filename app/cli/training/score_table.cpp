#include "app/cli/training/score_table.h"

#include <format>
#include <functional>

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

std::string scoreTable(const std::vector<ScanScore>& scans) {
  const std::array columns{pooled(scans, {}), pooled(scans, Region::Cervical),
                           pooled(scans, Region::Thoracic), pooled(scans, Region::Lumbar)};
  std::string table = std::format("| {:32} | {:>8} | cervical | thoracic | {:>8} |\n|---|--:|--:|--:|--:|\n",
                                  "Measure", "all", "lumbar");
  const auto row = [&](std::string_view name, int decimals,
                       const std::function<double(const ScanScore&)>& value) {
    table += std::format("| {:32} |", name);
    for (const ScanScore& column : columns) {
      const double number = value(column);
      table +=
          std::isnan(number) ? std::format(" {:>8} |", "-") : std::format(" {:8.{}f} |", number, decimals);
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
  mean("Dice", 3, &VertebraScore::dice);
  row("Lowest Dice", 3, [](const ScanScore& s) {
    return s.found.empty() ? std::nan("") : std::ranges::min(s.found, {}, &VertebraScore::dice).dice;
  });
  mean("Intersection over union", 3, &VertebraScore::iou);
  mean("Hausdorff distance, mm", 2, &VertebraScore::hausdorff);
  mean("Mean surface distance, mm", 2, &VertebraScore::surfaceDistance);
  mean("Pixel accuracy", 4, &VertebraScore::pixelAccuracy);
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
