#include <map>
#include <set>

#include "core/io/dicom/stack.h"

namespace endplate {
namespace {

/// Acquisitions that lie more than this many slices apart are separate volumes.
constexpr double kSlicesApart = 5;
/// Bounds the pixel comparisons at one depth, which would else grow with the square of its images.
constexpr std::size_t kMostComparisons = 8;

struct Member {
  Slice slice;
  double depth = 0;
  int level = 0;  ///< The number of its depth among all that occur.
};

using Members = std::vector<Member>;

/// What the tags say about the volume that an image belongs to.
auto acquisitionOf(const Slice& slice) {
  const DicomFile& file = *slice.file;
  const std::string_view multiFrame = file.frames.size() > 1 ? std::string_view(file.instanceUid) : "";
  return std::tuple(std::string_view(file.reconstruction), file.acquisitionNumber, multiFrame,
                    std::string_view(slice.frame->stack));
}

auto orderOf(const Slice& slice) {
  return std::tuple(std::string_view(slice.file->time), slice.file->instanceNumber, slice.frame->index);
}

/// Sorted by depth; at one depth, lossless images come first.
Members imagesOf(const Slices& slices) {
  Members images;
  for (const Slice& slice : slices) {
    images.push_back({.slice = slice, .depth = slice.frame->position.dot(slices[0].frame->axes.col(2))});
  }
  std::ranges::stable_sort(images, {}, &Member::depth);
  for (std::size_t n = 1; n < images.size(); ++n) {
    images[n].level = images[n - 1].level + (images[n].depth - images[n - 1].depth < kSameDepth ? 0 : 1);
  }
  std::ranges::stable_sort(
      images, {}, [](const Member& image) { return std::pair(image.level, image.slice.file->lossy); });
  return images;
}

/// A copy has the identifier of its original or, if it was given a new one, the same numbers and pixels.
Members withoutCopies(const Members& images, const SamePixels& samePixels) {
  Members kept;
  std::set<std::tuple<int, std::string_view, int, int, int>> seen;
  std::map<std::tuple<int, int, std::string_view, decltype(orderOf({}))>, Slices> candidates;
  for (const Member& image : images) {
    const Slice& slice = image.slice;
    const DicomFile& file = *slice.file;
    if (!file.instanceUid.empty() && !seen.emplace(image.level, file.instanceUid, file.acquisitionNumber,
                                                   file.instanceNumber, slice.frame->index)
                                          .second) {
      continue;
    }
    Slices& alike = candidates[{image.level, file.acquisitionNumber, file.reconstruction, orderOf(slice)}];
    if (std::ranges::any_of(alike, [&](const Slice& other) {
          return (other.frame->position - slice.frame->position).norm() < kSameDepth &&
                 samePixels(other, slice);
        })) {
      continue;
    }
    if (alike.size() < kMostComparisons) alike.push_back(slice);
    kept.push_back(image);
  }
  return kept;
}

/// Images that may be one volume.
struct Chain {
  Members images;
  std::set<int> levels;
  double lowest = INFINITY;
  double highest = -INFINITY;

  void add(const Member& image) {
    images.push_back(image);
    levels.insert(image.level);
    lowest = std::min(lowest, image.depth);
    highest = std::max(highest, image.depth);
  }
  [[nodiscard]] double step() const { return (highest - lowest) / static_cast<double>(levels.size() - 1); }

  /// A scanner that steps its table numbers each turn as an acquisition; those continue one another.
  [[nodiscard]] bool isContinuedBy(const Chain& next) const {
    if (next.levels.size() == 1) return !levels.contains(*next.levels.begin());
    if (levels.size() == 1) return !next.levels.contains(*levels.begin());
    const double distance = std::max(next.lowest - highest, lowest - next.highest);
    return distance >= kSameDepth && distance <= kSlicesApart * std::max(step(), next.step());
  }
};

template <class Key>
std::vector<Chain> chainsBy(const Members& images, Key key) {
  std::map<decltype(key(images[0].slice)), Chain> groups;
  for (const Member& image : images) groups[key(image.slice)].add(image);
  std::vector<Chain> chains;
  for (const auto& [unused, group] : groups) {
    if (chains.empty() || !chains.back().isContinuedBy(group)) chains.emplace_back();
    for (const Member& image : group.images) chains.back().add(image);
  }
  return chains;
}

/// Keys that are text, such as UIDs, do not sort as the table moved; so join neighbours in space too.
std::vector<Chain> joinedByDepth(std::vector<Chain> chains) {
  std::vector<const Chain*> byDepth(chains.size());
  std::ranges::transform(chains, byDepth.begin(), [](const Chain& chain) { return &chain; });
  std::ranges::stable_sort(byDepth, {}, &Chain::lowest);
  std::vector<Chain> joined;
  for (const Chain* chain : byDepth) {
    if (!joined.empty() && chain->lowest - joined.back().highest < kSameDepth) return chains;
    if (joined.empty() || !joined.back().isContinuedBy(*chain)) joined.emplace_back();
    for (const Member& image : chain->images) joined.back().add(image);
  }
  return joined;
}

bool hasOnePerDepth(const Chain& chain) { return chain.levels.size() == chain.images.size(); }

/// Where no tag tells the volumes apart, only the order of their images can. Empty if that is in doubt.
std::vector<Chain> splitByOrder(const Chain& whole) {
  std::map<int, Members> levels;
  for (const Member& image : whole.images) levels[image.level].push_back(image);
  const auto order = [](const Member& image) { return orderOf(image.slice); };
  std::size_t fewest = whole.images.size();
  std::size_t most = 0;
  for (auto& [unused, images] : levels) {
    std::ranges::sort(images, {}, order);
    if (std::ranges::adjacent_find(images, {}, order) != images.end()) return {};
    fewest = std::min(fewest, images.size());
    most = std::max(most, images.size());
  }
  if (fewest == most) {
    std::vector<Chain> chains(most);
    for (const auto& [unused, images] : levels) {
      for (std::size_t n = 0; n < most; ++n) chains[n].add(images[n]);
    }
    return chains;
  }
  // Else they must come one after the other, each running one way.
  std::vector<Chain> chains = chainsBy(whole.images, orderOf);
  const auto runsOneWay = [](const Chain& chain) {
    return hasOnePerDepth(chain) && (std::ranges::is_sorted(chain.images, std::less(), &Member::level) ||
                                     std::ranges::is_sorted(chain.images, std::greater(), &Member::level));
  };
  if (chains.size() != most || !std::ranges::all_of(chains, runsOneWay)) chains.clear();
  return chains;
}

}  // namespace

Acquisitions splitAcquisitions(const Slices& slices, const SamePixels& samePixels) {
  const Members images = withoutCopies(imagesOf(slices), samePixels);
  Acquisitions result{.duplicates = static_cast<int>(slices.size() - images.size())};
  if (images.size() > 1 && images.back().level == 0) return result;
  for (const Chain& tagged : joinedByDepth(chainsBy(images, acquisitionOf))) {
    const std::vector<Chain> chains = hasOnePerDepth(tagged) ? std::vector{tagged} : splitByOrder(tagged);
    if (chains.empty()) return {};
    for (const Chain& chain : chains) {
      Slices& part = result.parts.emplace_back();
      for (const Member& image : chain.images) part.push_back(image.slice);
    }
  }
  return result;
}

}  // namespace endplate
