#include <QCoreApplication>
#include <QLocale>

#include "core/io/review_store.h"
#include "ui/text/wording.h"

namespace endplate {
namespace {

class ProblemText {
  Q_DECLARE_TR_FUNCTIONS(Problem)

 public:
  explicit ProblemText(const Problem& problem)
      : problem_(&problem), detail_(QString::fromStdString(problem.detail)) {}

  [[nodiscard]] QString cause() const;

 private:
  [[nodiscard]] QString exchangeCause() const;
  [[nodiscard]] QString networkCause() const;
  [[nodiscard]] QString number(int n, int decimals = 0) const {
    return QLocale().toString(problem_->numbers.at(n), 'f', decimals);
  }

  const Problem* problem_;
  QString detail_;
};

QString ProblemText::cause() const {
  switch (problem_->code) {
    using enum Problem::Code;
    case NotFound:
      return tr("There is no such file or folder.");
    case Unreadable:
      return tr("It cannot be read (%1).").arg(detail_);
    case NoScan:
      return tr("No DICOM, NIfTI, NRRD or MetaImage scan was found.");
    case NoVolume:
      return tr("None of its %1 series is a volume that can be opened.").arg(number(0));
    case ChooseSeries:
      return tr("It holds %1 volumes, and one has to be chosen.").arg(number(0));
    case NoSuchSeries:
      return tr("There is no series %1; the numbers run from 1 to %2.").arg(number(0), number(1));
    case TooManyFiles:
      return tr("It holds more than the limit of %1 files. Open a folder further down.").arg(number(0));
    case TooLarge:
      return tr("A volume of %1 × %2 × %3 voxels is too large. The limit is %4 along an axis and %5 in all.")
          .arg(number(0), number(1), number(2), QLocale().toString(kMaxVoxelsPerAxis),
               QLocale().toString(kMaxVoxels, 'f', 0));
    case OutOfMemory:
      return tr("This computer has too little memory for it.");
    case Truncated:
      if (problem_->numbers[0] == 0)
        return tr("The file is truncated: it ends before its data does. Copy it again.");
      return tr("The file is truncated or its header is wrong: it claims %1 bytes but holds %2.")
          .arg(number(0), number(1));
    case Corrupt:
      return detail_.isEmpty() ? tr("The file is corrupt.") : tr("The file is corrupt (%1).").arg(detail_);
    case MissingGeometry:
      return tr("Its geometry is missing (%1), so it cannot be placed in the patient.").arg(detail_);
    case BadGeometry:
      return tr("Its geometry is impossible (%1), so it cannot be placed in the patient.").arg(detail_);
    case UnsupportedCodec:
      return tr("Its encoding is not supported (%1). Export the scan again, uncompressed.").arg(detail_);
    case UnsupportedPixels:
      return tr("Its kind of pixel is not supported (%1).").arg(detail_);
    case SingleSlice:
      return tr("It is a single slice, not a volume.");
    case FourDimensions:
      return tr("It holds %1 volumes along a further dimension. Save one of them by itself.").arg(number(0));
    case NotLabels:
      return tr("It is not a label image: it holds the value %1.")
          .arg(QLocale().toString(problem_->numbers[0]));
    case Localiser:
      return tr("It is a localiser, not a volume.");
    case Projection:
      return tr("It holds X-ray projections, not a reconstructed volume.");
    case NotAnImage:
      return tr("It is a report or another object without an image (%1).").arg(detail_);
    case Segmentation:
      return tr("It is a map that was computed from a scan, not a scan (%1).").arg(detail_);
    case SamePosition:
      return tr("Among its %1 images several lie at the same position, and they do not form a volume.")
          .arg(number(0));
    case NotParallel:
      return tr("Its images differ in orientation or pixel spacing, so they do not form a volume.");
    case SliceMisplaced:
      return tr("Its position, orientation or pixel spacing puts this slice %1 mm out of line with the "
                "others.")
          .arg(number(0, 2));
    default:
      return exchangeCause();
  }
}

QString ProblemText::exchangeCause() const {
  switch (problem_->code) {
    using enum Problem::Code;
    case Exists:
      return tr("The file already exists, and nothing was written.");
    case CannotWrite:
      return tr("It cannot be written (%1).").arg(detail_);
    case NeedsDicomSource:
      return tr("A DICOM segmentation refers to its source images, and this scan was not opened from DICOM.");
    case SourceChanged:
      return tr("This file has changed since the scan was opened. Open the scan again.");
    case NoCoordinateColumns:
      return tr("It is neither JSON nor a table whose header names the columns x, y and z.");
    case TooManyCells:
      return tr("Line %1 has more cells than the header. With decimal commas, separate the cells by "
                "semicolons.")
          .arg(number(0));
    case NeedsLevels:
      return tr("A training case needs known levels. Confirm the level of one vertebra first.");
    case NeedsMasks:
      return tr("This export needs at least one vertebra, and a mask for each.");
    case UnknownFormat:
      return tr("It is not in a format that can be read here (%1).").arg(detail_);
    case MissingField:
      return tr("Line or entry %1 lacks “%2”.").arg(number(0), detail_);
    case BadValue:
      return tr("Line or entry %1 has a value that cannot be used: %2").arg(number(0), detail_);
    case AmbiguousNumber:
      return tr("Line %1 has “%2”, but earlier numbers have the other decimal mark. Use one decimal mark "
                "throughout.")
          .arg(number(0), detail_);
    case RepeatedLevel:
      return tr("Line or entry %1 names %2 a second time.").arg(number(0), detail_);
    case PointOutsideScan:
      return tr("The point in line or entry %1 lies outside the scan. Check that the file belongs to this "
                "scan, and whether it is LPS or RAS.")
          .arg(number(0));
    case NoPoints:
      return tr("It holds no points.");
    case TooManyPoints:
      return tr("It holds more than the limit of %1 points.").arg(number(0));
    case FileTooLong:
      return tr("It is longer than the limit of %1 bytes.").arg(number(0));
    case NewerVersion:
      return tr("A newer Endplate wrote it, in format version %1. This one reads up to version %2.")
          .arg(number(0), number(1));
    case OtherScan:
      return tr("This review belongs to another scan.");
    case NeedsReport:
      return tr("No report has been made.");
    default:
      return networkCause();
  }
}

QString ProblemText::networkCause() const {
  switch (problem_->code) {
    using enum Problem::Code;
    case BadTitle:
      return tr("“%1” is not an AE title. One has 1 to 16 plain letters, digits or signs.").arg(detail_);
    case NoCallerAllowed:
      return tr("The receiver needs the AE title of at least one device that may send to it.");
    case CannotListen:
      return tr("Port %1 cannot be opened (%2).").arg(QString::number(problem_->numbers[0]), detail_);
    case TlsFileMissing:
      return tr(
          "For TLS, a receiver needs a key and its certificate, and a sender needs the certificates that it "
          "trusts.");
    case BadTlsFile:
      return tr("It cannot be used for TLS (%1).").arg(detail_);
    case ConnectionFailed:
      return tr("The connection failed (%1). Check the address, the port, and whether both ends use TLS.")
          .arg(detail_);
    case CallerRefused:
      return tr("%1 was refused, because its AE title is not among those allowed.").arg(detail_);
    case WrongTitleCalled:
      return tr("A device was refused, because it called the AE title “%1”, which is not this receiver's.")
          .arg(detail_);
    case TooManyConnections:
      return tr("A connection was refused, because the limit of %1 is reached.").arg(number(0));
    case TransferBroken:
      return tr("A transfer broke off (%1). Images stored so far: %2. Send the series again.")
          .arg(detail_, number(0));
    case DamagedImageRefused:
      return tr("A damaged image from %1 was refused. Send the series again.").arg(detail_);
    case ImageTooLarge:
      return tr("An image was refused, because it is larger than the %1 bytes that there is room for.")
          .arg(number(0));
    case DiskNearlyFull:
      return tr("An image was refused, because less than %1 bytes are free on this disk.").arg(number(0));
    case NothingToSend:
      return tr("There is no DICOM file to send.");
    case PeerRejected:
      return tr("%1 rejected the connection. Check both AE titles.").arg(detail_);
    case KindNotAccepted:
      return tr("The PACS does not take this kind of object (%1). Nothing was sent.").arg(detail_);
    case NotStored:
      return tr("The PACS did not store it (%1). Files stored before it: %2.").arg(detail_, number(0));
    default:
      return {};
  }
}

}  // namespace

QString causeOf(const Problem& problem) { return ProblemText(problem).cause(); }

QString describe(const Problem& problem) {
  if (problem.file.empty()) return causeOf(problem);
  //: A file's name, and what is wrong with it.
  return ProblemText::tr("%1: %2").arg(toQString(problem.file), causeOf(problem));
}

QString describe(const SkippedReview& skipped) {
  if (skipped.setAside.empty()) {
    return ProblemText::tr("A saved review of this scan was not opened, and is left as it is. %1")
        .arg(describe(skipped.problem));
  }
  return ProblemText::tr("A saved review of this scan is damaged, and was set aside as %1. %2")
      .arg(toQString(skipped.setAside), causeOf(skipped.problem));
}

QString describe(const std::exception& error) {
  if (const auto* failure = dynamic_cast<const IoError*>(&error)) return describe(failure->problem);
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr)
    return ProblemText::tr("This computer has run out of memory.");
  if (dynamic_cast<const Cancelled*>(&error) != nullptr) return ProblemText::tr("The work was cancelled.");
  return QString::fromLocal8Bit(error.what());
}

}  // namespace endplate
