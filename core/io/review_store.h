#pragma once

#include "core/io/if_exists.h"
#include "core/io/problem.h"
#include "core/spine/review.h"

namespace endplate {

inline constexpr std::string_view kReviewExtension = ".endplate";

/// `identity` is that of the Scan.
void writeReviewFile(const Review& review, const std::string& identity, const std::filesystem::path& file,
                     IfExists ifExists = IfExists::Refuse);

/// Throws OtherScan, NewerVersion, UnknownFormat or Corrupt.
Review readReviewFile(const std::filesystem::path& file, const std::string& identity);

/// The identity of the scan that the review belongs to. Throws as readReviewFile does.
std::string scanOfReviewFile(const std::filesystem::path& file);

/// A stored review that could not be used. Nothing is deleted.
struct SkippedReview {
  Problem problem;
  /// Where a damaged one now lies. Empty for one that stays in place, as a newer Endplate's does.
  std::filesystem::path setAside;
};

struct StoredReview {
  std::optional<Review> review;  ///< The one saved last.
  std::vector<SkippedReview> skipped;
  /// What other windows made of the same scan at the same time, newest first; for readReviewFile.
  std::vector<std::filesystem::path> otherVersions;
};

enum class SaveOutcome : std::uint8_t {
  Saved,
  /// Another window has saved this scan meanwhile. From now on there are two versions, and both are kept.
  SavedBesideOther,
};

/// Compressed masks, kept from one save to the next.
using PackedMasks = std::map<std::shared_ptr<const Mask>, std::shared_ptr<const std::string>>;

/// One window's saved review of one scan. Use it from one thread at a time.
///
/// No file is ever changed: a save writes a new one, and then deletes the one that it was made from.
/// So no crash and no full disk can cost more than the save in progress, and no window can delete work
/// that it has not seen, without any lock.
class ReviewStore {
 public:
  /// `folder` holds the reviews of all scans; it is made, for its owner alone, at the first save.
  ReviewStore(const std::filesystem::path& folder, std::string identity);

  StoredReview load();
  /// Throws CannotWrite, and then leaves the earlier save as it was.
  SaveOutcome save(const Review& review);

 private:
  std::string identity_;
  std::filesystem::path folder_;
  std::filesystem::path current_;  ///< The file that was last loaded or saved.
  PackedMasks packedMasks_;
};

}  // namespace endplate
