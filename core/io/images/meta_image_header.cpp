#include <map>

#include <metaImage.h>

#include "core/io/files/input_file.h"
#include "core/io/images/voxel_file.h"

namespace endplate {

using enum Problem::Code;

namespace {

/// The library fills in defaults; this tells them from what the file says.
class MetaHeader : public MetaImage {
 public:
  bool says(const char* field) {
    const MET_FieldRecordType* record = MET_GetFieldRecord(field, &m_Fields);
    return record != nullptr && record->defined;
  }
};

VoxelType typeOf(const MetaHeader& header, const std::filesystem::path& file) {
  using enum VoxelType;
  static const std::map<int, VoxelType> types = {
      {MET_CHAR, Int8},       {MET_UCHAR, UInt8},       {MET_SHORT, Int16}, {MET_USHORT, UInt16},
      {MET_INT, Int32},       {MET_UINT, UInt32},       {MET_LONG, Int32},  {MET_ULONG, UInt32},
      {MET_LONG_LONG, Int64}, {MET_ULONG_LONG, UInt64}, {MET_FLOAT, Float}, {MET_DOUBLE, Double}};
  if (header.ElementNumberOfChannels() != 1) {
    failWith(UnsupportedPixels, file,
             "ElementNumberOfChannels " + std::to_string(header.ElementNumberOfChannels()));
  }
  const auto found = types.find(header.ElementType());
  if (found == types.end()) failWith(UnsupportedPixels, file, "ElementType");
  return found->second;
}

double millimetresPerUnit(const MetaHeader& header) {
  if (header.DistanceUnits() == MET_DISTANCE_UNITS_CM) return 10;
  return header.DistanceUnits() == MET_DISTANCE_UNITS_UM ? 0.001 : 1;
}

void readGeometry(MetaHeader& header, VoxelFile& file) {
  if (!header.says("ElementSpacing") && !header.says("ElementSize")) {
    failWith(MissingGeometry, file.header, "ElementSpacing");
  }
  const bool hasAxes =
      header.says("TransformMatrix") || header.says("Orientation") || header.says("Rotation");
  if (!hasAxes) {
    // Programs disagree on what these letters mean, except that RAI stands for the default.
    const std::string_view letters(header.AnatomicalOrientationAcronym(), 3);
    if (letters != "RAI" && letters != "???") failWith(MissingGeometry, file.header, "TransformMatrix");
    file.findings.push_back({.code = ScanFinding::Code::OrientationAssumed});
  }
  const double scale = millimetresPerUnit(header);
  for (int axis = 0; axis < 3; ++axis) {
    file.origin[axis] = scale * header.Offset(axis);
    if (hasAxes)
      file.steps.col(axis) = Vec3::Map(header.TransformMatrix() + (std::ptrdiff_t{axis} * header.NDims()));
    file.steps.col(axis) *= scale * header.ElementSpacing(axis);
  }
}

}  // namespace

VoxelFile readMetaImageHeader(const std::filesystem::path& file) {
  MetaHeader header;
  std::ifstream stream(file, std::ios::binary);
  if (!header.ReadStream(0, &stream, false)) fail(Corrupt, file);
  const std::string dataName = header.ElementDataFileName();
  if (!header.BinaryData() && header.says("BinaryData"))
    failWith(UnsupportedCodec, file, "BinaryData = False");
  if (dataName.starts_with("LIST") || dataName.find('%') != std::string::npos) {
    failWith(UnsupportedCodec, file, "ElementDataFile = LIST");
  }

  const bool attached = lowerCase(dataName) == "local";
  VoxelFile result{.header = file, .data = attached ? file : file.parent_path() / dataName};
  result.deflated = header.CompressedData();
  result.type = typeOf(header, file);
  result.bigEndian = header.BinaryDataByteOrderMSB();
  if (header.ElementToIntensityFunctionSlope() != 0) {
    result.slope = header.ElementToIntensityFunctionSlope();
    result.intercept = header.ElementToIntensityFunctionOffset();
  }
  result.setSize({header.DimSize(), header.DimSize() + header.NDims()});
  if (attached && stream.tellg() < 0) fail(Truncated, file);
  if (attached) result.offset = stream.tellg();
  if (header.HeaderSize() > 0) result.offset = header.HeaderSize();
  if (header.HeaderSize() == -1 && !result.deflated) result.placeAtEnd();
  readGeometry(header, result);
  return result;
}

}  // namespace endplate
