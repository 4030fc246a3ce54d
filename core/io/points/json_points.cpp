#include <map>

#include <nlohmann/json.hpp>

#include "core/io/files/input_file.h"
#include "core/io/points/axis_codes.h"
#include "core/io/points/point_reader.h"

namespace endplate {

using enum Problem::Code;

namespace {

using Json = nlohmann::json;

/// Reads JSON that was put in lower case as a whole.
class JsonPoints {
 public:
  explicit JsonPoints(PointReader& reader) : reader_(&reader) {}

  void read(const Json& json) {
    if (json.is_array()) {
      readVerse(json);
    } else if (find(json, "markups") != nullptr) {
      readMarkups(list(json, "markups"));
    } else if (find(json, "vertebrae") != nullptr) {
      readResults(json);
    } else {
      reader_->refuse(UnknownFormat, R"(JSON without "markups" or "vertebrae")");
    }
  }

 private:
  static const Json* find(const Json& object, std::string_view name) {
    const auto member = object.find(lowerCase(std::string(name)));
    return member == object.end() || member->is_null() ? nullptr : &*member;
  }

  [[nodiscard]] const Json& get(const Json& object, std::string_view name) const {
    const Json* value = find(object, name);
    if (value == nullptr) reader_->refuse(MissingField, name);
    return *value;
  }

  [[nodiscard]] const Json& list(const Json& object, std::string_view name, std::size_t size = 0) const {
    const Json& value = get(object, name);
    if (!value.is_array() || (size > 0 && value.size() != size)) reader_->refuse(BadValue, name);
    return value;
  }

  [[nodiscard]] std::string text(const Json& value) const {
    if (value.is_structured()) reader_->refuse(BadValue, value.type_name());
    return value.is_string() ? value.get<std::string>() : value.dump();
  }

  [[nodiscard]] std::string text(const Json& object, std::string_view name,
                                 std::string_view usual = "") const {
    const Json* value = find(object, name);
    return value != nullptr ? text(*value) : std::string(usual);
  }

  double number(const Json& value) {
    return value.is_number() ? value.get<double>() : reader_->number(text(value));
  }

  Vec3 vector(const Json& object, std::string_view name) {
    const Json& values = list(object, name, 3);
    return {number(values[0]), number(values[1]), number(values[2])};
  }

  /// Indices count along the directions that the file names, which need not be the scan's own.
  void readVerse(const Json& entries) {
    reader_->moveTo(1);
    if (entries.empty()) return;
    const auto header =
        std::ranges::find_if(entries, [](const Json& entry) { return find(entry, "direction") != nullptr; });
    const Json& direction = get(header != entries.end() ? *header : entries[0], "direction");
    std::string letters;
    for (const Json& part : direction) letters += normalised(text(part));

    const Grid& scan = reader_->scan();
    const std::array<char, 3> scanCodes = axisCodesOf(scan);
    Mat3 toScan = Mat3::Zero();
    Vec3 start = Vec3::Zero();
    for (int axis = 0; axis < 3; ++axis) {
      const std::size_t code = kAxisLetters.find(scanCodes.at(axis));
      const std::size_t along = letters.find(normalised(kAxisLetters.substr(code, 1)));
      const std::size_t against = letters.find(normalised(kAxisLetters.substr(code ^ 1U, 1)));
      if (letters.size() != 3 || std::min(along, against) > 2)
        reader_->refuse(BadValue, "direction " + letters);
      toScan(axis, static_cast<int>(std::min(along, against))) = along < against ? 1 : -1;
      if (against < along) start[axis] = scan.size[axis] - 1;
    }
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
      if (entry == header) continue;
      reader_->moveTo(entry - entries.begin() + 1);
      const Vec3 index{number(get(*entry, "X")), number(get(*entry, "Y")), number(get(*entry, "Z"))};
      reader_->add({.centroid = scan.toWorld(start + toScan * index),
                    .level = reader_->level(text(*entry, "label"), false)});
    }
  }

  /// What turns a markup's numbers into LPS and millimetres.
  Vec3 scaleOf(const Json& markup) {
    const Json* units = find(markup, "coordinateUnits");
    std::string unit = "mm";
    if (units != nullptr)
      unit = normalised(text(units->is_array() && !units->empty() ? units->front() : *units));
    if (unit != "mm" && unit != "um") reader_->refuse(BadValue, "coordinateUnits " + unit);
    return reader_->signsOf(text(markup, "coordinateSystem", "LPS")) * (unit == "um" ? 1e-3 : 1);
  }

  Vec3 normalOf(const Json& plane) {
    if (find(plane, "normal") != nullptr) return vector(plane, "normal");
    const Json& matrix = list(plane, "baseToNode", 16);
    return {number(matrix[2]), number(matrix[6]), number(matrix[10])};
  }

  void readMarkups(const Json& markups) {
    std::map<std::string, Vec3> normals;
    for (std::size_t n = 0; n < markups.size(); ++n) {
      reader_->moveTo(n + 1);
      const std::string name = normalised(text(markups[n], "name"));
      if (normalised(text(markups[n], "type")) == "plane" &&
          (name.ends_with(" axial") || name.ends_with(" sagittal"))) {
        normals[name] = normalOf(markups[n]).cwiseProduct(scaleOf(markups[n]));
      }
    }
    std::size_t count = 0;
    for (const Json& markup : markups) {
      if (normalised(text(markup, "type")) != "fiducial" || find(markup, "controlPoints") == nullptr)
        continue;
      reader_->moveTo(count + 1);
      const Vec3 scale = scaleOf(markup);
      for (const Json& control : list(markup, "controlPoints")) {
        reader_->moveTo(++count);
        if (normalised(text(control, "positionStatus", "defined")) != "defined") continue;
        const std::string label = normalised(text(control, "label"));
        ImportedPoint point{.centroid = vector(control, "position").cwiseProduct(scale),
                            .level = reader_->level(label, true)};
        if (normals.contains(label + " axial") && normals.contains(label + " sagittal")) {
          // Seen as the viewer shows it, the sagittal plane's normal points to the right.
          point.axes = reader_->axes(-normals[label + " sagittal"], normals[label + " axial"]);
        }
        reader_->add(point);
      }
    }
  }

  void readResults(const Json& json) {
    reader_->moveTo(1);
    const Json* version = find(json, "format_version");
    if (version != nullptr && number(*version) > 1)
      fail(NewerVersion, reader_->file(), {number(*version), 1});
    const Vec3 signs = reader_->signsOf(text(get(json, "coordinate_system")));
    std::size_t count = 0;
    for (const Json& entry : list(json, "vertebrae")) {
      reader_->moveTo(++count);
      ImportedPoint point{.centroid = vector(entry, "centroid").cwiseProduct(signs)};
      if (normalised(text(entry, "level_source")) != "guess") {
        point.level = reader_->level(text(entry, "level", text(entry, "label")), false);
      }
      if (find(entry, "canal_centre") != nullptr)
        point.canalCentre = vector(entry, "canal_centre").cwiseProduct(signs);
      if (const Json* axes = find(entry, "axes")) {
        point.axes = reader_->axes(vector(*axes, "left").cwiseProduct(signs),
                                   vector(*axes, "superior").cwiseProduct(signs));
      }
      reader_->add(point);
    }
  }

  PointReader* reader_;
};

}  // namespace

void readJsonPoints(std::string_view text, PointReader& reader) {
  Json json;
  try {
    json = Json::parse(lowerCase(std::string(text)), nullptr, true, true);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    reader.refuse(Corrupt, message.substr(message.find("] ") + 2));
  }
  JsonPoints(reader).read(json);
}

}  // namespace endplate
