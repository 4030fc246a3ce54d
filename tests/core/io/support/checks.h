#pragma once

#include <QTemporaryDir>
#include <QTest>

#include "core/io/scan.h"
#include "core/spine/review.h"

namespace endplate::test {

namespace fs = std::filesystem;

/// A folder that is gone at the end of the test.
class Folder {
 public:
  [[nodiscard]] fs::path path() const { return directory_.path().toStdU16String(); }
  fs::path operator/(const fs::path& name) const { return path() / name; }

 private:
  QTemporaryDir directory_;
};

std::string readFile(const fs::path& file);
/// Creates the folders above it, and returns its path.
fs::path writeFile(const fs::path& file, std::string_view bytes);
/// Hidden ones and folders too, relative to `folder` and sorted.
std::vector<std::string> namesIn(const fs::path& folder);
/// Throws if the program fails. Returns all that it printed.
std::string runTool(const std::string& program, const std::vector<std::string>& arguments);
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// Off every axis of symmetry of the fixtures, so that no flip or swap can leave it in place.
inline Vec3 markerOffset() { return {2.3, -1.7, 1.1}; }
/// A Gaussian spot of height 1.
double markerAt(const Vec3& offset);
/// The centre of mass of all that is brighter than the volume's darkest value.
Vec3 markerIn(const Volume& volume);

/// The problem that `action` fails with; throws if it succeeds.
Problem problemOf(const std::function<void()>& action);
Problem problemOfLoading(const fs::path& path);
/// Null if there is none with this code.
const ScanFinding* findingOf(const Scan& scan, ScanFinding::Code code);

/// A ball with a smaller one on its left and behind it.
std::shared_ptr<const Mask> lopsidedMask(const Pose& pose);
/// L2 and L3, oblique and with masks, within 14 mm of `centre`.
Spine twoVertebrae(const Vec3& centre, LevelSource source = LevelSource::Confirmed);
/// Sets every member of a review to something other than its default.
Review fullReview();

/// While it lives, no file of this process can grow beyond `bytes`, as on a full disk.
class FileSizeLimit {
 public:
  explicit FileSizeLimit(std::size_t bytes);
  FileSizeLimit(const FileSizeLimit&) = delete;
  FileSizeLimit& operator=(const FileSizeLimit&) = delete;
  ~FileSizeLimit();
};

}  // namespace endplate::test

#define VERIFY_MARKER(scan, expected) \
  QCOMPARE_LT((endplate::test::markerIn((scan).volume) - (expected)).norm(), 0.1)
#define COMPARE_CODE(problem, expected) \
  QCOMPARE(static_cast<int>((problem).code), static_cast<int>(Problem::Code::expected))
