#include "core/io/dicom/slice_spacing.h"

#include "core/io/scan.h"

namespace endplate {
namespace {

/// So many equal steps in a row are a spacing that was chosen; fewer may be missing slices.
constexpr int kStepsOfASpacing = 3;
constexpr double kEqualWithin = 0.1;
/// A step this many times the spacing is a gap even if no whole number of slices fits into it.
constexpr double kSurelyAGap = 3;
/// Two slices that almost coincide must not blow the volume up.
constexpr double kMostRefinement = 8;

bool isAbout(double step, double reference) { return std::abs(step - reference) <= kEqualWithin * reference; }

/// Consecutive steps of about one length.
struct Run {
  int first = 0;
  int count = 0;
  double step = 0;
  bool gap = false;
};

/// Steps over which rising or falling instance numbers jump as much as the position does.
std::vector<bool> gapsByNumber(const std::vector<double>& steps, const std::vector<int>& numbers) {
  std::vector<bool> gaps(steps.size());
  std::vector<double> jumps(steps.size());
  const double sign = numbers.back() > numbers.front() ? 1 : -1;
  for (std::size_t n = 0; n < steps.size(); ++n) jumps[n] = sign * (1.0 * numbers[n + 1] - numbers[n]);
  const double unit = std::ranges::min(jumps);
  if (unit <= 0) return gaps;
  const auto markFrom = [&](std::size_t n, double& plainStep) {
    if (jumps[n] == unit) plainStep = steps[n];
    if (jumps[n] >= 2 * unit && isAbout(steps[n] * unit / jumps[n], plainStep)) gaps[n] = true;
  };
  double before = 0;
  double after = 0;
  for (std::size_t n = 0; n < steps.size(); ++n) {
    markFrom(n, before);
    markFrom(steps.size() - 1 - n, after);
  }
  return gaps;
}

std::vector<Run> runsOf(const std::vector<double>& steps, const std::vector<bool>& gaps) {
  std::vector<Run> runs;
  for (int n = 0; n < std::ssize(steps); ++n) {
    if (runs.empty() || runs.back().gap != gaps[n] || !isAbout(steps[n], runs.back().step)) {
      runs.push_back({.first = n, .gap = gaps[n]});
    }
    Run& run = runs.back();
    run.step += (steps[n] - run.step) / ++run.count;
  }
  return runs;
}

bool isSpacing(const Run& run) { return !run.gap && run.count >= kStepsOfASpacing; }

bool leavesOut(double step, double spacing) {
  const double slices = std::rint(step / spacing);
  return step > kSurelyAGap * spacing || (slices >= 2 && std::abs((step / spacing) - slices) <= kEqualWithin);
}

/// Judges each short run against the spacings before and after it.
void markGaps(std::vector<Run>& runs, const std::vector<double>& steps) {
  std::vector<double> sorted = steps;
  std::ranges::sort(sorted);
  const double usual = sorted[(sorted.size() - 1) / 4];
  std::vector<double> next(runs.size() + 1);
  for (std::size_t n = runs.size(); n-- > 0;) next[n] = isSpacing(runs[n]) ? runs[n].step : next[n + 1];
  double previous = 0;
  for (std::size_t n = 0; n < runs.size(); ++n) {
    Run& run = runs[n];
    if (isSpacing(run)) previous = run.step;
    if (isSpacing(run) || run.gap) continue;
    double before = previous > 0 ? previous : next[n];
    if (before == 0) before = usual;
    const double after = next[n] > 0 ? next[n] : before;
    const bool joinsTwoSpacings = n > 0 && n + 1 < runs.size() && isSpacing(runs[n - 1]) &&
                                  isSpacing(runs[n + 1]) && run.step < 1.5 * std::max(before, after);
    // Spacing that grows little by little has no gap, however wide it ends.
    const double nearby = *std::min_element(
        steps.begin() + std::max(run.first - 2, 0),
        steps.begin() + std::min<std::ptrdiff_t>(run.first + run.count + 2, std::ssize(steps)));
    const bool grewSlowly = run.step < 1.5 * nearby && run.step > nearby * (1 + (kEqualWithin / 2));
    run.gap = !joinsTwoSpacings && !grewSlowly && !isAbout(run.step, before) && !isAbout(run.step, after) &&
              (leavesOut(run.step, before) || leavesOut(run.step, after));
  }
}

/// Gives each stored slice a whole index, if one spacing fits them all.
bool fitEvenly(const std::vector<double>& depths, const std::vector<bool>& gaps, double spacing,
               SlicePlan& plan) {
  plan.indices = {0};
  for (std::size_t n = 0; n < gaps.size(); ++n) {
    const double slices = gaps[n] ? std::max(std::rint((depths[n + 1] - depths[n]) / spacing), 1.0) : 1;
    plan.indices.push_back(plan.indices.back() + slices);
  }
  plan.start = depths.front();
  plan.step = (depths.back() - depths.front()) / plan.indices.back();
  for (std::size_t n = 0; n < depths.size(); ++n) {
    const double error = std::abs(plan.start + (plan.step * plan.indices[n]) - depths[n]);
    if (error > std::min(kPositionTolerance, plan.step / 4)) return false;
  }
  return true;
}

/// Takes the finest spacing, and lines the new slices up with the stored ones that have it.
void fitFinest(const std::vector<double>& depths, const Run& finest, double meanStep, SlicePlan& plan) {
  plan.resampled = true;
  plan.step = std::max(finest.step, meanStep / kMostRefinement);
  const double anchor = depths[finest.first];
  plan.start = anchor - (plan.step * std::rint((anchor - depths.front()) / plan.step));
  for (std::size_t n = 0; n < depths.size(); ++n) plan.indices[n] = (depths[n] - plan.start) / plan.step;
}

/// A cubic through the nearest stored slices. Straight lines would pull detail a tenth of a millimetre
/// towards the wider side wherever the spacing changes.
SliceBlend cubicAt(int k, int below, const std::vector<double>& indices, const std::vector<bool>& gaps) {
  const int first = below > 0 && !gaps[below - 1] ? below - 1 : below;
  const int last = below + 1 < std::ssize(gaps) && !gaps[below + 1] ? below + 2 : below + 1;
  SliceBlend blend{.source = below, .between = true};
  for (int n = first; n <= last; ++n) {
    double weight = 1;
    for (int other = first; other <= last; ++other) {
      if (other != n) weight *= (k - indices[other]) / (indices[n] - indices[other]);
    }
    blend.weights.at(n - below + 1) = static_cast<float>(weight);
  }
  return blend;
}

void blend(const std::vector<bool>& gaps, SlicePlan& plan) {
  constexpr double kOnTheSlice = 1e-3;
  const std::vector<double>& indices = plan.indices;
  int below = 0;
  for (int k = 0; k < plan.count; ++k) {
    while (below + 2 < std::ssize(indices) && indices[below + 1] <= k) ++below;
    const double toBelow = k - indices[below];
    const double toAbove = indices[below + 1] - k;
    const double reach = gaps[below] ? 0.5 : kOnTheSlice;
    if (toBelow <= reach || toAbove <= reach) {
      plan.blends.push_back({.source = toBelow <= toAbove ? below : below + 1});
    } else if (!gaps[below]) {
      plan.blends.push_back(cubicAt(k, below, indices, gaps));
    } else {
      if (plan.gaps.empty() || plan.blends.back().source >= 0) plan.gaps.push_back({.first = k});
      ++plan.gaps.back().count;
      plan.blends.emplace_back();
    }
  }
}

}  // namespace

SlicePlan planSlices(const std::vector<double>& depths, const std::vector<int>& numbers) {
  std::vector<double> steps(depths.size() - 1);
  for (std::size_t n = 0; n < steps.size(); ++n) steps[n] = depths[n + 1] - depths[n];
  std::vector<bool> gaps = gapsByNumber(steps, numbers);
  std::vector<Run> runs = runsOf(steps, gaps);
  markGaps(runs, steps);
  for (const Run& run : runs) std::fill_n(gaps.begin() + run.first, run.count, run.gap);
  // One run always remains: the one that the others were judged against.
  std::erase_if(runs, [](const Run& run) { return run.gap; });

  double length = 0;
  for (const Run& run : runs) length += run.step * run.count;
  const double meanStep = length / static_cast<double>(std::count(gaps.begin(), gaps.end(), false));
  SlicePlan plan{.smallestStep = meanStep, .largestStep = meanStep};
  for (std::size_t n = 0; n < steps.size(); ++n) {
    if (gaps[n]) continue;
    plan.smallestStep = std::min(plan.smallestStep, steps[n]);
    plan.largestStep = std::max(plan.largestStep, steps[n]);
  }
  if (!fitEvenly(depths, gaps, meanStep, plan)) {
    fitFinest(depths, std::ranges::min(runs, {}, &Run::step), meanStep, plan);
  }
  plan.count = std::rint(plan.indices.back()) + 1;
  if (plan.count <= kMaxVoxelsPerAxis) blend(gaps, plan);
  return plan;
}

}  // namespace endplate
