#include "core/io/dicom/pixel_values.h"
#include "core/io/dicom/stack.h"
#include "core/io/findings.h"
#include "core/io/voxel_memory.h"

namespace endplate {

using enum ScanFinding::Code;

namespace {

/// How far, in millimetres, the grid may put a slice's corner from where its tags put it.
constexpr double kCornerTolerance = 0.1;
/// A large volume that is this much emptier than full comes from a wrong position, not from a gap.
constexpr double kMostEmptiness = 16;
constexpr double kLargeVolume = 512.0 * 512 * 512;

/// Each slice's offset within its plane from the first, in pixels.
std::vector<Vec2> shiftsOf(const Slices& slices, const Grid& grid) {
  std::vector<Vec2> shifts;
  double largest = 0;
  for (const Slice& slice : slices) {
    const Vec2 shift =
        (grid.direction.transpose() * (slice.frame->position - slices[0].frame->position)).head<2>();
    largest = std::max(largest, shift.norm());
    shifts.emplace_back(shift.cwiseQuotient(grid.spacing.head<2>()));
  }
  if (largest <= kPositionTolerance) std::ranges::fill(shifts, Vec2::Zero());
  return shifts;
}

/// Refuses a stack that one stray position would blow up, and names that slice.
void checkDensity(const Slices& slices, const Vec3& size) {
  const auto stored = static_cast<double>(slices.size() * slices[0].file->format.pixelCount());
  if (size.prod() <= std::max(kLargeVolume, kMostEmptiness * stored)) return;
  const auto distanceOf = [&](const Slice& slice) {
    return (slice.frame->position - slices[slices.size() / 2].frame->position).norm();
  };
  const Slice farthest = std::ranges::max(slices, {}, distanceOf);
  fail(Problem::Code::SliceMisplaced, farthest.file->path, {distanceOf(farthest)});
}

void checkCorners(const DicomStack& stack) {
  const PixelFormat& format = stack.slices[0].file->format;
  const Vec2 last(format.columns - 1, format.rows - 1);
  for (std::size_t n = 0; n < stack.slices.size(); ++n) {
    for (const Vec2& corner : {Vec2(0, 0), Vec2(last.x(), 0), Vec2(0, last.y()), last}) {
      const Vec2 pixel = corner + stack.shifts[n];
      const Vec3 placed = stack.grid.toWorld({pixel.x(), pixel.y(), stack.plan.indices[n]});
      const double error = (placed - stack.slices[n].frame->pointAt(corner)).norm();
      if (!(error <= kCornerTolerance))
        fail(Problem::Code::SliceMisplaced, stack.slices[n].file->path, {error});
    }
  }
}

void addFindings(DicomStack& stack) {
  const SlicePlan& plan = stack.plan;
  const Frame& first = *stack.slices.front().frame;
  std::vector<ScanFinding>& findings = stack.findings;
  if (!plan.gaps.empty()) findings.push_back(missingSlices(plan.gaps, stack.grid));
  if (plan.resampled && plan.largestStep - plan.smallestStep > kSameDepth) {
    findings.push_back(
        {.code = ChangingSpacing, .numbers = {plan.smallestStep, plan.largestStep, plan.step}});
  }

  const Vec3 line = (stack.slices.back().frame->position - first.position).normalized();
  const double tilt = degreesBetween(line, stack.grid.direction.col(2));
  double beside = 0;
  for (const Slice& slice : stack.slices) {
    beside = std::max(beside, (slice.frame->position - first.position).cross(line).norm());
  }
  if (beside > 2 * kCornerTolerance) {
    findings.push_back({.code = SlicesShifted, .numbers = {beside}});
  } else if (stack.shifts.front() != stack.shifts.back() && tilt >= 0.05) {
    findings.push_back({.code = GantryTilt, .numbers = {tilt}});
  }

  // With a tilt, some makers state the table's step instead of the distance between the planes.
  const double stated = std::abs(first.statedSliceSpacing);
  const auto differs = [&](double step) { return std::abs(stated - step) > 0.02 * step; };
  if (stated > 0 && !plan.resampled && differs(plan.step) && differs(plan.step / std::cos(radians(tilt)))) {
    findings.push_back({.code = SpacingTagWrong, .numbers = {first.statedSliceSpacing, plan.step}});
  }
  if (std::ranges::any_of(stack.slices, [](const Slice& slice) { return slice.file->lossy; })) {
    findings.push_back({.code = LossyCompression});
  }
  if (isInverted(stack.slices.front().file->format, first)) findings.push_back({.code = Inverted});
}

}  // namespace

DicomStack layOut(Slices slices) {
  DicomStack stack;
  Grid& grid = stack.grid;
  const auto sortAlong = [&](const Vec3& normal) {
    std::ranges::sort(slices, {}, [&](const Slice& slice) { return slice.frame->position.dot(normal); });
  };
  // The middle slice sets the axes, so that the result does not depend on the order of the files.
  sortAlong(slices[0].frame->axes.col(2));
  const Frame& middle = *slices[slices.size() / 2].frame;
  grid.direction = middle.axes;
  const Vec3 normal = grid.direction.col(2);
  sortAlong(normal);

  std::vector<double> depths;
  std::vector<int> numbers;
  for (const Slice& slice : slices) {
    const double depth = (slice.frame->position - slices[0].frame->position).dot(normal);
    if (!depths.empty() && depth - depths.back() < kSameDepth / 2)
      fail(Problem::Code::NotParallel, slice.file->path);
    depths.push_back(depth);
    numbers.push_back(slice.file->frames.size() > 1 ? 0 : slice.file->instanceNumber);
  }
  stack.plan = planSlices(depths, numbers);
  grid.spacing << middle.spacing, stack.plan.step;

  stack.shifts = shiftsOf(slices, grid);
  Eigen::AlignedBox2d reach;
  for (const Vec2& shift : stack.shifts) reach.extend(Vec2(shift.array().round()));
  for (Vec2& shift : stack.shifts) shift -= reach.min();
  const PixelFormat& format = slices[0].file->format;
  const Vec3 size(format.columns + reach.sizes().x(), format.rows + reach.sizes().y(), stack.plan.count);
  checkDensity(slices, size);
  grid.size = checkedSize(size, slices[0].file->path);
  grid.origin = slices[0].frame->position + normal * stack.plan.start;
  grid.origin = grid.toWorld({reach.min().x(), reach.min().y(), 0});

  stack.slices = std::move(slices);
  checkCorners(stack);
  addFindings(stack);
  return stack;
}

}  // namespace endplate
