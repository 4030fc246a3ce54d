#include "tests/core/io/support/dicom_fixture.h"

#include <dcmtk/dcmdata/dcfilefo.h>

#include "core/io/files/input_file.h"

namespace endplate::test {
namespace {

std::string decimals(std::initializer_list<double> values, int digits) {
  QStringList parts;
  for (const double value : values) parts << QString::number(value, 'f', digits);
  return parts.join('\\').toStdString();
}

void setPosition(const DicomFixture& fixture, int n, DcmItem& item) {
  const Vec3 position = fixture.position(n);
  set(item, DCM_ImagePositionPatient,
      decimals({position.x(), position.y(), position.z()}, fixture.positionDecimals));
}

/// `itemFor` gives the place for the tags of a functional group.
void setShared(const DicomFixture& fixture, const std::function<DcmItem&(const DcmTagKey&)>& itemFor) {
  const Mat3& axes = fixture.axes;
  set(itemFor(DCM_PlaneOrientationSequence), DCM_ImageOrientationPatient,
      decimals({axes(0, 0), axes(1, 0), axes(2, 0), axes(0, 1), axes(1, 1), axes(2, 1)}, 6));
  set(itemFor(DCM_PixelMeasuresSequence), DCM_PixelSpacing,
      decimals({fixture.rowSpacing, fixture.columnSpacing}, 6));
  set(itemFor(DCM_PixelValueTransformationSequence), DCM_RescaleSlope, "1");
  set(itemFor(DCM_PixelValueTransformationSequence), DCM_RescaleIntercept, "-1024");
}

void save(const DicomFixture& fixture, DcmFileFormat& content, int n, const std::vector<Uint16>& words,
          const fs::path& file) {
  DcmDataset& data = *content.getDataset();
  const std::string bits = std::to_string(fixture.bitsAllocated);
  const std::string instance =
      fixture.seriesUid + '.' + std::to_string(qHash(fixture.prefix) % 100000) + '.' + std::to_string(n);
  const std::string number = std::to_string(n + 1);
  withTags({{DCM_SOPInstanceUID, instance.c_str()},
            {DCM_StudyInstanceUID, "1.2.3"},
            {DCM_FrameOfReferenceUID, "1.2.3.9"},
            {DCM_SeriesInstanceUID, fixture.seriesUid.c_str()},
            {DCM_PatientName, "Example^Erika"},
            {DCM_PatientID, "P-4711"},
            {DCM_SeriesDate, "20260301"},
            {DCM_SeriesTime, "140509.25"},
            {DCM_StudyDate, "20260301"},
            {DCM_StudyTime, "1400"},
            {DCM_StudyID, "1"},
            {DCM_Modality, "CT"},
            {DCM_SeriesDescription, "Spine 1.0"},
            {DCM_InstanceNumber, number.c_str()},
            {DCM_ImageType, R"(ORIGINAL\PRIMARY\AXIAL)"},
            {DCM_SamplesPerPixel, "1"},
            {DCM_PhotometricInterpretation, "MONOCHROME2"},
            {DCM_BitsAllocated, bits.c_str()},
            {DCM_BitsStored, bits.c_str()},
            {DCM_PixelRepresentation, "0"}})(data, n);
  set(data, DCM_HighBit, std::to_string(fixture.bitsAllocated - 1));
  set(data, DCM_Columns, std::to_string(fixture.columns));
  set(data, DCM_Rows, std::to_string(fixture.rows));
  if (fixture.bitsAllocated == 8) {
    const std::vector<Uint8> bytes(words.begin(), words.end());
    data.putAndInsertUint8Array(DCM_PixelData, bytes.data(), bytes.size());
  } else {
    data.putAndInsertUint16Array(DCM_PixelData, words.data(), words.size());
  }
  if (fixture.edit) fixture.edit(data, n);
  fs::create_directories(file.parent_path());
  const OFCondition status = fixture.preamble ? content.saveFile(file.c_str(), fixture.syntax)
                                              : data.saveFile(file.c_str(), fixture.syntax);
  if (status.bad()) throw std::runtime_error(status.text());
}

}  // namespace

std::vector<double> evenDepths(int count, double step, double first) {
  std::vector<double> depths(count);
  for (int n = 0; n < count; ++n) depths[n] = first + (n * step);
  return depths;
}

void set(DcmItem& item, const DcmTagKey& tag, const std::string& value) {
  if (item.putAndInsertString(tag, value.c_str()).bad()) throw std::logic_error(tag.toString().c_str());
}

DcmItem& itemIn(DcmItem& parent, const DcmTagKey& sequence, int number) {
  DcmItem* item = nullptr;
  parent.findOrCreateSequenceItem(sequence, item, number);
  return *item;
}

std::function<void(DcmDataset&, int)> withTags(std::vector<std::pair<DcmTagKey, const char*>> tags) {
  return [tags = std::move(tags)](DcmDataset& data, int) {
    for (const auto& [tag, value] : tags) {
      data.findAndDeleteElement(tag, OFTrue, value == nullptr);
      if (value != nullptr) set(data, tag, value);
    }
  };
}

std::function<void(DcmDataset&, int)> withTagsIn(int slice,
                                                 std::vector<std::pair<DcmTagKey, const char*>> tags) {
  return [slice, apply = withTags(std::move(tags))](DcmDataset& data, int n) {
    if (n == slice) apply(data, n);
  };
}

std::string jpeg2000Of(const DicomFixture& fixture, int n, const std::string& extension) {
  const Folder folder;
  const std::vector<Uint16> words = fixture.words(n);
  const auto bytes = bytesOf(std::span(words));
  runTool(OPJ_COMPRESS, {"-i", writeFile(folder / "in.rawl", std::string(bytes.begin(), bytes.end())), "-F",
                         std::to_string(fixture.columns) + ',' + std::to_string(fixture.rows) + ",1,16,u",
                         "-n", "3", "-o", folder / ("out" + extension)});
  return readFile(folder / ("out" + extension));
}

Vec3 DicomFixture::position(int n) const { return origin + axes * (drift + Vec3::UnitZ()) * depths[n]; }

Vec3 DicomFixture::marker() const {
  const auto [lowest, highest] = std::ranges::minmax(depths);
  const Vec3 middle = (drift + Vec3::UnitZ()) * (lowest + highest) / 2;
  return origin + axes * (middle + Vec3(columnSpacing * (columns - 1) / 2, rowSpacing * (rows - 1) / 2, 0) +
                          markerOffset());
}

std::vector<Uint16> DicomFixture::words(int n) const {
  std::vector<Uint16> result;
  const Vec3 start = position(n) - marker();
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Vec3 offset = start + axes.col(0) * columnSpacing * column + axes.col(1) * rowSpacing * row;
      result.push_back(static_cast<Uint16>(store(markerAt(offset), n)));
    }
  }
  return result;
}

fs::path DicomFixture::file(const fs::path& folder, int n) const {
  return folder / (prefix + std::to_string(n));
}

void DicomFixture::write(const fs::path& folder) const {
  for (int n = 0; n < std::ssize(depths); ++n) {
    DcmFileFormat content;
    DcmDataset& data = *content.getDataset();
    set(data, DCM_SOPClassUID, UID_CTImageStorage);
    setPosition(*this, n, data);
    setShared(*this, [&](const DcmTagKey&) -> DcmItem& { return data; });
    save(*this, content, n, words(n), file(folder, n));
  }
}

void DicomFixture::writeMultiFrame(const fs::path& file, const char* sopClass, bool allPerFrame) const {
  DcmFileFormat content;
  DcmDataset& data = *content.getDataset();
  set(data, DCM_SOPClassUID, sopClass);
  set(data, DCM_NumberOfFrames, std::to_string(depths.size()));
  DcmItem& shared = itemIn(data, DCM_SharedFunctionalGroupsSequence);
  std::vector<Uint16> all;
  for (int n = 0; n < std::ssize(depths); ++n) {
    DcmItem& frame = itemIn(data, DCM_PerFrameFunctionalGroupsSequence, n);
    setPosition(*this, n, itemIn(frame, DCM_PlanePositionSequence));
    setShared(*this, [&](const DcmTagKey& group) -> DcmItem& {
      return itemIn(allPerFrame ? frame : shared, group);
    });
    std::ranges::copy(words(n), std::back_inserter(all));
  }
  save(*this, content, 0, all, file);
}

Scan DicomFixture::load() const {
  const Folder folder;
  write(folder.path());
  return loadScan(folder.path());
}

Problem DicomFixture::problem() const {
  return problemOf([this] { static_cast<void>(load()); });
}

}  // namespace endplate::test
