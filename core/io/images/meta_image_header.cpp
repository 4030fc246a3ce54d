#include <map>
#include <sstream>

#include "core/io/files/input_file.h"
#include "core/io/images/voxel_file.h"

namespace endplate {

using enum Problem::Code;

namespace {

using Names = std::initializer_list<const char*>;

std::string trimmed(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" \t\r");
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r") - first + 1);
}

/// Lines of "Name = value", up to ElementDataFile. Not read by ITK's MetaIO, which overruns its memory
/// when NDims is damaged.
class MetaHeader {
 public:
  explicit MetaHeader(const std::filesystem::path& file) : file_(file) {
    constexpr std::size_t kLongestHeader = 1'000'000;
    std::istringstream lines(InputFile(file).head(kLongestHeader));
    for (std::string line; !fields_.contains("ElementDataFile") && std::getline(lines, line);) {
      length_ += line.size() + 1;
      const std::size_t equals = line.find('=');
      if (equals != std::string::npos)
        fields_[trimmed(line.substr(0, equals))] = trimmed(line.substr(equals + 1));
    }
    if (text({"ElementDataFile"}).empty()) failWith(Corrupt, file, "ElementDataFile");
  }

  [[nodiscard]] std::size_t length() const { return length_; }

  /// Of the first of these synonyms that is there.
  [[nodiscard]] std::string text(Names names) const {
    for (const char* name : names) {
      if (fields_.contains(name)) return fields_.at(name);
    }
    return {};
  }

  [[nodiscard]] bool flag(Names names, bool usual = false) const {
    const std::string value = lowerCase(text(names));
    return value.empty() ? usual : value[0] == 't' || value[0] == '1';
  }

  /// Exactly `count`, or none if the field is absent.
  [[nodiscard]] std::vector<double> numbers(Names names, std::size_t count) const {
    std::istringstream stream(text(names));
    stream.imbue(std::locale::classic());
    std::vector<double> values;
    for (double value = 0; stream >> value;) values.push_back(value);
    if (!stream.eof() || (!values.empty() && values.size() != count))
      failWith(Corrupt, file_, *names.begin());
    return values;
  }

  [[nodiscard]] double number(const char* name, double usual) const {
    const std::vector<double> values = numbers({name}, 1);
    return values.empty() ? usual : values[0];
  }

 private:
  std::filesystem::path file_;
  std::map<std::string, std::string> fields_;
  std::size_t length_ = 0;
};

VoxelType typeOf(const MetaHeader& header, const std::filesystem::path& file) {
  using enum VoxelType;
  static const std::map<std::string, VoxelType> types = {
      {"MET_CHAR", Int8},       {"MET_UCHAR", UInt8},       {"MET_SHORT", Int16}, {"MET_USHORT", UInt16},
      {"MET_INT", Int32},       {"MET_UINT", UInt32},       {"MET_LONG", Int32},  {"MET_ULONG", UInt32},
      {"MET_LONG_LONG", Int64}, {"MET_ULONG_LONG", UInt64}, {"MET_FLOAT", Float}, {"MET_DOUBLE", Double}};
  if (header.number("ElementNumberOfChannels", 1) != 1)
    failWith(UnsupportedPixels, file, "ElementNumberOfChannels");
  const auto found = types.find(header.text({"ElementType"}));
  if (found == types.end()) failWith(UnsupportedPixels, file, "ElementType");
  return found->second;
}

void readGeometry(const MetaHeader& header, std::size_t dimensions, VoxelFile& file) {
  const std::vector<double> spacing = header.numbers({"ElementSpacing", "ElementSize"}, dimensions);
  const std::vector<double> origin = header.numbers({"Offset", "Position", "Origin"}, dimensions);
  const std::vector<double> axes =
      header.numbers({"TransformMatrix", "Orientation", "Rotation"}, dimensions * dimensions);
  if (spacing.empty()) failWith(MissingGeometry, file.header, "ElementSpacing");
  if (axes.empty()) {
    // Programs disagree on what these letters mean, except that RAI stands for the default.
    const std::string letters = header.text({"AnatomicalOrientation"});
    if (!letters.empty() && !letters.starts_with("RAI") && letters[0] != '?')
      failWith(MissingGeometry, file.header, "TransformMatrix");
    file.findings.push_back({.code = ScanFinding::Code::OrientationAssumed});
  }
  const std::string unit = header.text({"DistanceUnits"});
  double scale = unit == "cm" ? 10 : 1;
  if (unit == "um") scale = 0.001;
  if (!origin.empty()) file.origin = scale * Vec3::Map(origin.data());
  for (int axis = 0; axis < 3; ++axis) {
    if (!axes.empty()) file.steps.col(axis) = Vec3::Map(&axes[axis * dimensions]);
    file.steps.col(axis) *= scale * spacing[axis];
  }
}

}  // namespace

VoxelFile readMetaImageHeader(const std::filesystem::path& file) {
  const MetaHeader header(file);
  const std::string dataName = header.text({"ElementDataFile"});
  if (!header.flag({"BinaryData"}, true)) failWith(UnsupportedCodec, file, "BinaryData = False");
  if (dataName.starts_with("LIST") || dataName.find('%') != std::string::npos) {
    failWith(UnsupportedCodec, file, "ElementDataFile = LIST");
  }
  const double dimensions = header.number("NDims", 0);
  if (dimensions < 1 || dimensions > 10) failWith(Corrupt, file, "NDims");
  const double skip = header.number("HeaderSize", 0);
  if (skip < -1 || skip > 1e12) failWith(Corrupt, file, "HeaderSize");

  const bool attached = lowerCase(dataName) == "local";
  VoxelFile result{.header = file, .data = attached ? file : file.parent_path() / dataName};
  result.deflated = header.flag({"CompressedData"});
  result.type = typeOf(header, file);
  result.bigEndian = header.flag({"BinaryDataByteOrderMSB", "ElementByteOrderMSB"});
  if (const double slope = header.number("ElementToIntensityFunctionSlope", 1); slope != 0) {
    result.slope = slope;
    result.intercept = header.number("ElementToIntensityFunctionOffset", 0);
  }
  result.setSize(header.numbers({"DimSize"}, static_cast<std::size_t>(dimensions)));
  if (attached) result.offset = header.length();
  if (skip > 0) result.offset = static_cast<std::uint64_t>(skip);
  if (skip == -1 && !result.deflated) result.placeAtEnd();
  readGeometry(header, static_cast<std::size_t>(dimensions), result);
  return result;
}

}  // namespace endplate
