#include <QCoreApplication>
#include <QLocale>

#include "ui/text/wording.h"

namespace endplate {
namespace {

struct Text {
  Q_DECLARE_TR_FUNCTIONS(Finding)
};

QString rounded(double number, int decimals) { return QLocale().toString(number, 'f', decimals); }

}  // namespace

QString describe(const ScanFinding& finding) {
  const auto number = [&](int n, int decimals = 0) { return rounded(finding.numbers.at(n), decimals); };
  const QString detail = QString::fromStdString(finding.detail);
  switch (finding.code) {
    using enum ScanFinding::Code;
    case MissingSlices:
      return Text::tr(
                 "Slices are missing (slices: %1, gaps: %2, in all %3 mm). The rest keeps its true place, "
                 "and each gap is left empty.")
          .arg(number(0), number(1), number(2, 1));
    case GantryTilt:
      return Text::
          tr("The slices are sheared by a gantry tilt of %1°. They were resampled to their true positions.")
              .arg(number(0, 1));
    case ChangingSpacing:
      return Text::tr("The slice spacing changes from %1 mm to %2 mm. The scan was resampled at %3 mm.")
          .arg(number(0, 2), number(1, 2), number(2, 2));
    case SpacingTagWrong:
      return Text::tr(
                 "The header states a slice spacing of %1 mm, but the slices lie %2 mm apart. Their "
                 "positions were used.")
          .arg(number(0, 2), number(1, 2));
    case DuplicatesIgnored:
      return Text::tr("Duplicate copies of images were left out (%1).").arg(number(0));
    case SeriesSplit:
      return Text::tr("The series holds several acquisitions. This is number %1 of %2.")
          .arg(number(0), number(1));
    case LossyCompression:
      return Text::tr("The images have been through lossy compression.");
    case SlicesShifted:
      return Text::tr("Some slices lie up to %1 mm beside the others. Each was put where its header says.")
          .arg(number(0, 1));
    case Inverted:
      return Text::tr(
          "The images are stored as negatives (MONOCHROME1) and were inverted. The values may not be "
          "Hounsfield units.");
    case NotCt:
      return Text::tr("The modality is %1. Endplate finds vertebrae only in CT and cone-beam CT.")
          .arg(detail);
    case NameNotDecoded:
      return Text::
          tr("The patient's name does not fit the stated character set “%1”, so part of it cannot be shown.")
              .arg(detail);
    case SformOverQform:
      return Text::
          tr("The file's qform and sform disagree by up to %1 mm. The sform was used; check left and right.")
              .arg(number(0, 1));
    case QformOverSform:
      return Text::tr("The file's sform is unusable, so its qform was used.");
    case OrientationAssumed:
      return Text::tr(
          "The file does not state its orientation. The format's default (LPS) was used; check left and "
          "right.");
    case DamagedFilesNearby:
      return Text::tr("Damaged files lie in the same folder (%1). They may be slices of this scan.")
          .arg(number(0));
  }
  return {};
}

QString describe(const SpineFinding& finding) {
  switch (finding.code) {
    using enum SpineFinding::Code;
    case NoVertebrae:
      return Text::tr("No vertebrae were found in this scan.");
    case AnatomyContradictsTags:
      return Text::tr(
                 "The anatomy is turned by %1° against the scan's stated orientation. Left and right were "
                 "taken from the anatomy.")
          .arg(rounded(finding.number, 0));
    case VertebraMissing:
      return Text::tr("A vertebra seems to be missing between two that were found. Check the levels.");
    case GpuFailed:
      return Text::tr("The GPU failed, so the analysis went on with the CPU.");
  }
  return {};
}

std::vector<std::string> warningsOf(const Scan& scan, const Spine& spine) {
  std::vector<std::string> warnings;
  if (scan.info.synthetic)
    warnings.push_back(Text::tr("This scan is synthetic. It shows no patient.").toStdString());
  for (const ScanFinding& finding : scan.findings) warnings.push_back(describe(finding).toStdString());
  for (const SpineFinding& finding : spine.findings) warnings.push_back(describe(finding).toStdString());
  return warnings;
}

}  // namespace endplate
