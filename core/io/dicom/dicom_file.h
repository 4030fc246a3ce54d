#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/geometry/vec.h"
#include "core/io/problem.h"

namespace endplate {

using Vec2 = Eigen::Vector2d;

enum class Codec : std::uint8_t { None, Rle, Jpeg, JpegLs, Jpeg2000 };

struct PixelFormat {
  int columns = 0;
  int rows = 0;
  int bitsAllocated = 16;
  int bitsStored = 16;
  int highBit = 15;
  bool isSigned = false;
  bool lowIsWhite = false;                     ///< MONOCHROME1
  std::optional<std::pair<int, int>> padding;  ///< The lowest and highest stored value that is no data.
  Codec codec = Codec::None;
  /// Deflated or big endian: the pixels cannot be read from the file as they lie there.
  bool needsParser = false;

  [[nodiscard]] std::size_t pixelCount() const { return static_cast<std::size_t>(columns) * rows; }
  [[nodiscard]] std::size_t frameBytes() const { return pixelCount() * bitsAllocated / 8; }
};

/// Part of a frame's data, by its place in the file. A short one comes with the header, as `bytes`.
struct Chunk {
  std::uint64_t offset = 0;
  std::size_t length = 0;
  std::vector<std::uint8_t> bytes;
};

struct Frame {
  int index = 0;  ///< In its file, from 0.
  Vec3 position = Vec3::Zero();
  Mat3 axes = Mat3::Identity();  ///< Columns: along a row, down a column, and their cross product.
  Vec2 spacing = Vec2::Ones();   ///< Along the first two axes.
  double statedSliceSpacing = 0;
  double slope = 1;
  double intercept = 0;
  std::string stack;  ///< Stack, time point and frame type, where a multi-frame file tells them.
  std::vector<Chunk> chunks;

  /// Millimetres in patient space.
  [[nodiscard]] Vec3 pointAt(const Vec2& pixel) const {
    return position + axes.leftCols<2>() * pixel.cwiseProduct(spacing);
  }
};

/// All that Endplate needs of one file, apart from its pixels. Text is still in `characterSet`.
struct DicomFile {
  std::filesystem::path path;
  std::string characterSet;
  std::string patientName;
  std::string patientId;
  std::string birthDate;
  std::string studyUid;
  std::string seriesUid;
  std::string frameOfReferenceUid;
  std::string classUid;
  std::string instanceUid;
  std::string modality;
  std::string description;
  std::string time;            ///< As ScanInfo has it.
  std::string reconstruction;  ///< The tags that tell two volumes of one acquisition apart.
  int seriesNumber = 0;
  int acquisitionNumber = 0;
  int instanceNumber = 0;
  bool lossy = false;
  bool synthetic = false;

  PixelFormat format;
  /// Empty if the pixels cannot be read. Their geometry counts only if there is no `problem`.
  std::vector<Frame> frames;
  std::optional<Problem> problem;

  /// Damaged so early that it may be a slice of any series.
  [[nodiscard]] bool isOrphan() const {
    using enum Problem::Code;
    return problem && format.rows == 0 &&
           (problem->code == Truncated || problem->code == Corrupt || problem->code == Unreadable);
  }
};

using DicomFiles = std::vector<std::shared_ptr<const DicomFile>>;

struct Slice {
  std::shared_ptr<const DicomFile> file;
  const Frame* frame = nullptr;
};

using Slices = std::vector<Slice>;

/// Null for a file that is not DICOM, and for a DICOMDIR. A damaged file gets its `problem`, and
/// whatever could be read before the damage.
std::shared_ptr<const DicomFile> readDicomFile(const std::filesystem::path& path);

bool isDicomDirectory(const std::filesystem::path& path);

/// The pixel data of a file that `needsParser`, in this machine's byte order.
std::vector<std::uint8_t> readParsedPixels(const std::filesystem::path& path);

/// The value of Image Type that marks a phantom or a simulation.
inline constexpr std::string_view kSyntheticImageType = "ENDPLATE_SYNTH";

}  // namespace endplate
