#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace endplate {

/// Why something cannot be read or written. The comments name the `numbers`; ui/text has the words.
struct Problem {
  enum class Code : std::uint8_t {
    // Any input
    NotFound,
    Unreadable,    ///< `detail` is the system's reason.
    NoScan,        ///< Nothing in the file or folder is a scan.
    NoVolume,      ///< Number of series, none of which can be opened.
    ChooseSeries,  ///< Number of volumes.
    NoSuchSeries,  ///< The number asked for, number of series.
    TooManyFiles,  ///< The limit.
    TooLarge,      ///< Columns, rows, slices.
    OutOfMemory,
    Truncated,          ///< Bytes claimed and bytes held, or zeros where unknown.
    Corrupt,            ///< `detail` may hold a library's reason.
    MissingGeometry,    ///< `detail` names the field.
    BadGeometry,        ///< `detail` names the field.
    UnsupportedCodec,   ///< `detail` names it.
    UnsupportedPixels,  ///< `detail` names the field and its value.
    SingleSlice,
    FourDimensions,  ///< Length of the fourth.
    NotLabels,       ///< A value that is no label.
    // DICOM series
    Localiser,
    Projection,
    NotAnImage,    ///< `detail` names the kind of object.
    Segmentation,  ///< A segmentation, dose or other map that was computed from a scan.
    SamePosition,  ///< Number of images.
    NotParallel,
    SliceMisplaced,  ///< Millimetres from where the stack would put it.
    // Writing
    Exists,
    CannotWrite,  ///< `detail` is the system's reason.
    NeedsDicomSource,
    SourceChanged,
    NeedsLevels,
    NeedsMasks,
    NeedsReport,
    // Imported points and reviews
    UnknownFormat,
    MissingField,      ///< Line or entry; `detail` names the field.
    BadValue,          ///< Line or entry; `detail` quotes the value.
    AmbiguousNumber,   ///< Line; `detail` quotes the value.
    RepeatedLevel,     ///< Line or entry; `detail` names the level.
    PointOutsideScan,  ///< Line or entry.
    NoCoordinateColumns,
    TooManyCells,  ///< Line.
    NoPoints,
    TooManyPoints,  ///< The limit.
    FileTooLong,    ///< The limit in bytes.
    NewerVersion,   ///< The file's version, the newest known.
    OtherScan,
    // Network. Where `detail` names the other end, it may go on with a library's reason.
    BadTitle,  ///< `detail` quotes it.
    NoCallerAllowed,
    CannotListen,  ///< The port; `detail` is the address and the system's reason.
    TlsFileMissing,
    BadTlsFile,           ///< `detail` is the reason.
    ConnectionFailed,     ///< `detail` names the other end.
    CallerRefused,        ///< `detail` names the other end.
    WrongTitleCalled,     ///< `detail` is that title.
    TooManyConnections,   ///< The limit.
    TransferBroken,       ///< Images stored; `detail` names the other end.
    DamagedImageRefused,  ///< `detail` names the other end.
    ImageTooLarge,        ///< The bytes that there was room for.
    DiskNearlyFull,       ///< The bytes that are kept free.
    NothingToSend,
    PeerRejected,     ///< `detail` names the other end.
    KindNotAccepted,  ///< `detail` names the class and transfer syntax.
    NotStored,        ///< Files stored before; `detail` is the status.
  };

  Code code{};
  std::filesystem::path file;
  std::array<double, 3> numbers{};
  std::string detail;  ///< Technical, untranslated, and never about the patient.

  bool operator==(const Problem&) const = default;
};

/// Everything in core/io fails with this, or with Cancelled. Show describe(error.problem), not what().
struct IoError : std::runtime_error {
  explicit IoError(Problem cause)
      : std::runtime_error("I/O problem " + std::to_string(static_cast<int>(cause.code)) + " in " +
                           cause.file.string() + " " + cause.detail),
        problem(std::move(cause)) {}

  Problem problem;
};

[[noreturn]] inline void fail(Problem::Code code, const std::filesystem::path& file,
                              const std::array<double, 3>& numbers = {}) {
  throw IoError({.code = code, .file = file, .numbers = numbers});
}

[[noreturn]] inline void failWith(Problem::Code code, const std::filesystem::path& file, std::string detail,
                                  double number = 0) {
  throw IoError({.code = code, .file = file, .numbers = {number}, .detail = std::move(detail)});
}

}  // namespace endplate
