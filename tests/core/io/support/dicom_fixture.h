#pragma once

#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcuid.h>

#include "tests/core/io/support/checks.h"

namespace endplate::test {

std::vector<double> evenDepths(int count, double step, double first = 0);

/// A small CT series with one marker in it, written straight from DICOM's definitions. It shares no
/// code with Endplate's own writer.
struct DicomFixture {
  int columns = 48;
  int rows = 44;
  double columnSpacing = 0.7;  ///< Between neighbours in a row.
  double rowSpacing = 0.7;
  Mat3 axes = Mat3::Identity();
  Vec3 origin = Vec3(-17.5, 31.25, -402);
  /// Along the third axis, in the order of the instance numbers.
  std::vector<double> depths = evenDepths(28, 1);
  Vec3 drift = Vec3::Zero();  ///< Of the position, in the first two axes, per millimetre of depth.
  int positionDecimals = 6;

  /// The stored word for a marker height from 0 to 1, in slice n. By default 0 HU to 2000 HU.
  std::function<int(double, int)> store = [](double height, int) {
    return static_cast<int>(std::lround(1024 + (2000 * height)));
  };
  int bitsAllocated = 16;
  std::string seriesUid = "1.2.3.4";
  std::string prefix = "IM";  ///< Of file names; it also makes the instance UIDs differ.
  E_TransferSyntax syntax = EXS_LittleEndianExplicit;
  bool preamble = true;
  /// Called last, with each slice's number; for a multi-frame file, once with 0.
  std::function<void(DcmDataset&, int)> edit;

  [[nodiscard]] Vec3 position(int n) const;
  [[nodiscard]] Vec3 marker() const;
  [[nodiscard]] std::vector<Uint16> words(int n) const;
  [[nodiscard]] fs::path file(const fs::path& folder, int n) const;

  void write(const fs::path& folder) const;
  /// Only the position differs between frames, unless `allPerFrame`.
  void writeMultiFrame(const fs::path& file, const char* sopClass, bool allPerFrame = false) const;
  /// Writes it to a folder that is gone afterwards.
  [[nodiscard]] Scan load() const;
  [[nodiscard]] Problem problem() const;
};

void set(DcmItem& item, const DcmTagKey& tag, const std::string& value);
/// The item of a sequence, which is made if it is not there.
DcmItem& itemIn(DcmItem& parent, const DcmTagKey& sequence, int number = 0);
/// An `edit` that sets these tags in every slice, or removes them where the value is null.
std::function<void(DcmDataset&, int)> withTags(std::vector<std::pair<DcmTagKey, const char*>> tags);
/// The same for one slice alone.
std::function<void(DcmDataset&, int)> withTagsIn(int slice,
                                                 std::vector<std::pair<DcmTagKey, const char*>> tags);

/// Slice `n` as ".j2k" or ".jp2".
std::string jpeg2000Of(const DicomFixture& fixture, int n, const std::string& extension);

}  // namespace endplate::test
