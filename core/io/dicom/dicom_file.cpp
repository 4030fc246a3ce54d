#include "core/io/dicom/dicom_file.h"

#include <set>

#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcmetinf.h>

#include "core/io/dicom/tags.h"
#include "core/io/dicom/toolkit.h"
#include "core/io/files/input_file.h"

namespace endplate {

using enum Problem::Code;

namespace {

std::string digitsOf(const std::string& text) {
  std::string digits = text.substr(0, text.find_first_not_of("0123456789:"));
  std::erase(digits, ':');
  return digits;
}

/// The first of the dates that has a time of day or, failing that, the first date.
std::string scanTimeOf(DcmDataset& data) {
  std::string best = digitsOf(textOf(data, DCM_AcquisitionDateTime));
  for (const auto& [dateTag, timeTag] :
       {std::pair(DCM_AcquisitionDate, DCM_AcquisitionTime), std::pair(DCM_SeriesDate, DCM_SeriesTime),
        std::pair(DCM_StudyDate, DCM_StudyTime)}) {
    if (best.size() >= 12) break;
    const std::string date = digitsOf(textOf(data, dateTag));
    if (date.size() == 8 && (best.size() < 8 || best.starts_with(date))) {
      best = date + digitsOf(textOf(data, timeTag));
    }
  }
  if (best.size() < 8) return {};
  std::string time = best.substr(0, 4) + '-' + best.substr(4, 2) + '-' + best.substr(6, 2);
  if (best.size() >= 12) time += ' ' + best.substr(8, 2) + ':' + best.substr(10, 2);
  if (best.size() >= 14) time += ':' + best.substr(12, 2);
  return time;
}

void readIdentity(DcmDataset& data, DicomFile& file) {
  file.characterSet = textOf(data, DCM_SpecificCharacterSet);
  file.patientName = textOf(data, DCM_PatientName);
  file.patientId = textOf(data, DCM_PatientID);
  file.birthDate = textOf(data, DCM_PatientBirthDate);
  file.studyUid = textOf(data, DCM_StudyInstanceUID);
  file.seriesUid = textOf(data, DCM_SeriesInstanceUID);
  file.frameOfReferenceUid = textOf(data, DCM_FrameOfReferenceUID);
  file.classUid = textOf(data, DCM_SOPClassUID);
  file.instanceUid = textOf(data, DCM_SOPInstanceUID);
  file.modality = textOf(data, DCM_Modality);
  file.description = textOf(data, DCM_SeriesDescription);
  if (file.description.empty()) file.description = textOf(data, DCM_StudyDescription);
  file.time = scanTimeOf(data);
  file.seriesNumber = integerOf(data, DCM_SeriesNumber).value_or(0);
  file.acquisitionNumber = integerOf(data, DCM_AcquisitionNumber).value_or(0);
  file.instanceNumber = integerOf(data, DCM_InstanceNumber).value_or(0);
  file.lossy = textOf(data, DCM_LossyImageCompression) == "01";
  for (const DcmTagKey& tag :
       {DCM_ImageType, DCM_ConvolutionKernel, DCM_KVP, DCM_TemporalPositionIdentifier, DCM_EchoNumbers}) {
    file.reconstruction += textOf(data, tag) + '|';
  }
  file.synthetic = file.reconstruction.find(kSyntheticImageType) != std::string::npos;
}

bool isProjectionClass(const std::string& uid) {
  static const std::set<std::string> classes = {UID_ComputedRadiographyImageStorage,
                                                UID_DigitalXRayImageStorageForPresentation,
                                                UID_DigitalXRayImageStorageForProcessing,
                                                UID_XRayAngiographicImageStorage,
                                                UID_EnhancedXAImageStorage,
                                                UID_XRayRadiofluoroscopicImageStorage,
                                                UID_EnhancedXRFImageStorage,
                                                UID_RTImageStorage};
  return classes.contains(uid);
}

/// The problems that lie in what the object is, however well it is written.
void checkKind(DcmDataset& data, const DicomFile& file) {
  static const std::set<std::string> maps = {UID_SegmentationStorage, UID_LabelMapSegmentationStorage,
                                             UID_RTDoseStorage, UID_ParametricMapStorage};
  if (maps.contains(file.classUid)) failWith(Segmentation, file.path, nameOfUid(file.classUid));
  if (!data.tagExists(DCM_PixelData)) {
    if (file.classUid.empty() || dcmIsImageStorageSOPClassUID(file.classUid.c_str()))
      fail(Truncated, file.path);
    failWith(NotAnImage, file.path, nameOfUid(file.classUid));
  }
  if (textOf(data, DCM_ImageType).find("LOCALIZER") != std::string::npos) fail(Localiser, file.path);
}

template <class Step>
std::optional<Problem> problemOf(Step step) {
  try {
    step();
  } catch (const IoError& error) {
    return error.problem;
  }
  return std::nullopt;
}

bool isDirectory(DcmFileFormat& content) {
  return textOf(*content.getMetaInfo(), DCM_MediaStorageSOPClassUID) == UID_MediaStorageDirectoryStorage;
}

void readContent(const ParsedFile& parsed, DicomFile& file) {
  DcmDataset& data = *parsed.content->getDataset();
  const std::string syntax = textOf(*parsed.content->getMetaInfo(), DCM_TransferSyntaxUID);
  readIdentity(data, file);
  file.format.columns = integerOf(data, DCM_Columns).value_or(0);
  file.format.rows = integerOf(data, DCM_Rows).value_or(0);
  if (parsed.damage) throw IoError(*parsed.damage);

  const auto pixelProblem = problemOf([&] { readPixelTags(data, syntax, file); });
  checkKind(data, file);
  auto frameProblem = problemOf([&] { readFrameTags(data, file); });
  if (frameProblem && frameProblem->code == MissingGeometry && isProjectionClass(file.classUid)) {
    fail(Projection, file.path);
  }
  file.problem = frameProblem ? frameProblem : pixelProblem;
}

}  // namespace

std::shared_ptr<const DicomFile> readDicomFile(const std::filesystem::path& path) {
  auto file = std::make_shared<DicomFile>(path);
  try {
    const ParsedFile parsed = parseDicom(path);
    if (!parsed.content) {
      const std::string name = lowerCaseName(path);
      if (!name.ends_with(".dcm") || name.starts_with("._")) return nullptr;
      if (InputFile(path).size() <= 132) fail(Truncated, path);
      failWith(Corrupt, path, "no DICOM header");
    }
    if (isDirectory(*parsed.content)) return nullptr;
    readContent(parsed, *file);
  } catch (const IoError& error) {
    file->problem = error.problem;
  }
  return file;
}

bool isDicomDirectory(const std::filesystem::path& path) {
  const ParsedFile parsed = parseDicom(path);
  return parsed.content && isDirectory(*parsed.content);
}

std::vector<std::uint8_t> readParsedPixels(const std::filesystem::path& path) {
  const ParsedFile parsed = parseDicom(path);
  if (parsed.damage) throw IoError(*parsed.damage);
  DcmElement* element = nullptr;
  if (!parsed.content || parsed.content->getDataset()->findAndGetElement(DCM_PixelData, element).bad()) {
    fail(Truncated, path);
  }
  std::vector<std::uint8_t> bytes(element->getLength());
  if (element->getPartialValue(bytes.data(), 0, bytes.size()).bad()) fail(Truncated, path);
  return bytes;
}

}  // namespace endplate
