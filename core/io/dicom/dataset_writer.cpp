#include "core/io/dicom/dataset_writer.h"

#include <charconv>
#include <mutex>
#include <random>

#include <dcmtk/dcmdata/dcostrmb.h>
#include <dcmtk/dcmdata/dcpixel.h>
#include <dcmtk/dcmdata/dcpixseq.h>
#include <dcmtk/dcmdata/dcpxitem.h>
#include <dcmtk/ofstd/ofuuid.h>

#include "core/io/files/digest.h"
#include "core/io/files/input_file.h"

namespace endplate {
namespace {

std::int16_t storedValue(std::int16_t value) { return value; }
std::int16_t storedValue(float value) {
  return hasData(value) ? static_cast<std::int16_t>(std::rint(std::clamp(value, -32767.0F, 32767.0F)))
                        : kNoData<std::int16_t>;
}

void putPixels(DcmItem& data, const Volume& volume, int k) {
  const Grid& grid = volume.grid();
  put(data, DCM_SamplesPerPixel, "1");
  put(data, DCM_PhotometricInterpretation, "MONOCHROME2");
  put(data, DCM_Columns, std::to_string(grid.size.x()));
  put(data, DCM_Rows, std::to_string(grid.size.y()));
  put(data, DCM_BitsAllocated, "16");
  put(data, DCM_BitsStored, "16");
  put(data, DCM_HighBit, "15");
  put(data, DCM_PixelRepresentation, "1");
  data.putAndInsertSint16(DcmTag(DCM_PixelPaddingValue, EVR_SS), kNoData<std::int16_t>);
  if (!data.tagExists(DCM_RescaleSlope)) {
    put(data, DCM_RescaleSlope, "1");
    put(data, DCM_RescaleIntercept, "0");
  }
  std::vector<Uint16> words(grid.offset(0, 0, 1));
  std::visit(
      [&](const auto& image) {
        std::ranges::transform(std::span(&image(0, 0, k), words.size()), words.begin(),
                               [](auto value) { return static_cast<Uint16>(storedValue(value)); });
      },
      volume.image);
  data.putAndInsertUint16Array(DCM_PixelData, words.data(), words.size());
}

}  // namespace

void put(DcmItem& item, const DcmTagKey& tag, const std::string& value) {
  if (item.putAndInsertString(tag, value.c_str()).bad()) throw std::logic_error(keywordOf(tag));
}

void putNumbers(DcmItem& item, const DcmTagKey& tag, std::initializer_list<double> numbers) {
  constexpr int kDigitsIn16Characters = 10;
  std::string text;
  for (const double number : numbers) {
    std::array<char, 32> digits{};
    std::to_chars(digits.data(), std::to_address(digits.end()), std::abs(number) < 1e-12 ? 0 : number,
                  std::chars_format::general, kDigitsIn16Characters);
    text += (text.empty() ? "" : "\\") + std::string(digits.data());
  }
  put(item, tag, text);
}

void putPosition(DcmItem& item, const Vec3& position) {
  putNumbers(item, DCM_ImagePositionPatient, {position.x(), position.y(), position.z()});
}

void putOrientation(DcmItem& item, const Grid& grid) {
  const Mat3& axes = grid.direction;
  putNumbers(item, DCM_ImageOrientationPatient,
             {axes(0, 0), axes(1, 0), axes(2, 0), axes(0, 1), axes(1, 1), axes(2, 1)});
}

void putSpacing(DcmItem& item, const Grid& grid) {
  putNumbers(item, DCM_PixelSpacing, {grid.spacing.y(), grid.spacing.x()});
  putNumbers(item, DCM_SliceThickness, {grid.spacing.z()});
  putNumbers(item, DCM_SpacingBetweenSlices, {grid.spacing.z()});
}

void putFragment(DcmDataset& data, E_TransferSyntax syntax, std::string bytes) {
  bytes.resize(bytes.size() + (bytes.size() % 2));
  auto sequence = std::make_unique<DcmPixelSequence>(DCM_PixelSequenceTag);
  sequence->insert(new DcmPixelItem(DCM_PixelItemTag));
  auto fragment = std::make_unique<DcmPixelItem>(DCM_PixelItemTag);
  fragment->putUint8Array(bytesOf(bytes).data(), bytes.size());
  sequence->insert(fragment.release());
  auto pixels = std::make_unique<DcmPixelData>(DCM_PixelData);
  pixels->putOriginalRepresentation(syntax, nullptr, sequence.release());
  data.insert(pixels.release(), OFTrue);
}

DcmItem& addItem(DcmItem& parent, const DcmTagKey& sequence) {
  constexpr int kAppend = -2;
  DcmItem* item = nullptr;
  if (parent.findOrCreateSequenceItem(sequence, item, kAppend).bad())
    throw std::logic_error(keywordOf(sequence));
  return *item;
}

DcmItem& addCode(DcmItem& parent, const DcmTagKey& sequence, const std::string& value,
                 const std::string& scheme, const std::string& meaning) {
  DcmItem& code = addItem(parent, sequence);
  put(code, DCM_CodeValue, value);
  put(code, DCM_CodingSchemeDesignator, scheme);
  put(code, DCM_CodeMeaning, meaning);
  return code;
}

std::string uidOf(const std::string& seed) {
  OFUUID::BinaryRepresentation uuid{};
  std::ranges::copy(digestOf(bytesOf(seed)), uuid.value);
  // RFC 9562's version 8, which leaves the other bits to the maker.
  uuid.value[6] = (uuid.value[6] & 0x0fU) | 0x80U;
  uuid.value[8] = (uuid.value[8] & 0x3fU) | 0x80U;
  OFString text;
  return OFUUID(uuid).toString(text, OFUUID::ER_RepresentationOID).c_str();
}

std::string newUid() {
  std::random_device random;
  std::string seed;
  for (int n = 0; n < 4; ++n) seed += std::to_string(random()) + ' ';
  return uidOf(seed);
}

void putEquipmentAndBlanks(DcmItem& dataset) {
  put(dataset, DCM_Manufacturer, "Endplate");
  put(dataset, DCM_ManufacturerModelName, "Endplate (research use only)");
  put(dataset, DCM_DeviceSerialNumber, "none");
  put(dataset, DCM_SoftwareVersions, ENDPLATE_VERSION);
  for (const DcmTagKey& tag :
       {DCM_PatientName, DCM_PatientID, DCM_PatientBirthDate, DCM_PatientSex, DCM_StudyDate, DCM_StudyTime,
        DCM_StudyID, DCM_AccessionNumber, DCM_ReferringPhysicianName, DCM_PositionReferenceIndicator}) {
    if (!dataset.tagExists(tag)) dataset.insertEmptyElement(tag);
  }
}

void writeDataset(DcmFileFormat& content, const StagedFile& file, E_TransferSyntax syntax) {
  std::vector<std::uint8_t> buffer(1U << 16U);
  DcmOutputBufferStream stream(buffer.data(), std::ssize(buffer));
  OutputFile output(file);
  const auto drain = [&] {
    void* start = nullptr;
    offile_off_t length = 0;
    stream.flushBuffer(start, length);
    output.write({static_cast<const std::uint8_t*>(start), static_cast<std::size_t>(length)});
  };
  content.transferInit();
  OFCondition status;
  while ((status = content.write(stream, syntax, EET_ExplicitLength, nullptr, EGL_withoutGL)) ==
         EC_StreamNotifyClient) {
    drain();
  }
  content.transferEnd();
  if (status.bad()) failWith(Problem::Code::CannotWrite, file.target, status.text());
  drain();
  output.close();
}

void writeCtSlice(const Volume& volume, int k, const DcmDataset& series, const StagedFile& file) {
  DcmFileFormat content;
  DcmDataset& data = *content.getDataset();
  {
    static std::mutex copyMutex;  // Even copying a dataset moves its cursor.
    const std::scoped_lock lock(copyMutex);
    data = series;
  }
  put(data, DCM_SOPClassUID, UID_CTImageStorage);
  put(data, DCM_SOPInstanceUID, uidOf(textOf(data, DCM_SeriesInstanceUID) + ' ' + std::to_string(k)));
  put(data, DCM_Modality, "CT");
  put(data, DCM_BodyPartExamined, "SPINE");
  put(data, DCM_InstanceNumber, std::to_string(k + 1));
  for (const DcmTagKey& tag : {DCM_KVP, DCM_AcquisitionNumber, DCM_PatientPosition}) {
    if (!data.tagExists(tag)) data.insertEmptyElement(tag);
  }
  putEquipmentAndBlanks(data);
  putPosition(data, volume.grid().toWorld(Vec3(0, 0, k)));
  putOrientation(data, volume.grid());
  putSpacing(data, volume.grid());
  putPixels(data, volume, k);
  writeDataset(content, file);
}

}  // namespace endplate
