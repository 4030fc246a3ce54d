#include <charconv>

#include <nlohmann/json.hpp>

#include "core/io/exports/writers.h"
#include "core/io/points/axis_codes.h"
#include "core/spine/review.h"

namespace endplate {
namespace {

using Json = nlohmann::ordered_json;

/// Finer than anything in a scan, and short enough to read.
constexpr int kMillimetreDecimals = 6;
constexpr int kCosineDecimals = 9;

double rounded(double value, int decimals) {
  const double scale = std::pow(10, decimals);
  return (std::rint(value * scale) / scale) + 0.0;  // Adding zero turns -0 into 0.
}

Json jsonOf(const Vec3& vector, int decimals = kMillimetreDecimals) {
  return {rounded(vector.x(), decimals), rounded(vector.y(), decimals), rounded(vector.z(), decimals)};
}

std::string textOf(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json jsonOf(const Vertebra& vertebra, int label) {
  const Pose& pose = vertebra.pose;
  Json flags = Json::array();
  for (const VertebraFlag flag : vertebra.flags) flags.push_back(nameOf(flag));
  return {{"label", label},
          {"level", nameOf(vertebra.level)},
          {"level_source", nameOf(vertebra.levelSource)},
          {"region", nameOf(vertebra.region())},
          {"centroid", jsonOf(pose.centroid)},
          {"canal_centre", jsonOf(pose.canalCentre)},
          {"axes",
           {{"left", jsonOf(pose.left(), kCosineDecimals)},
            {"posterior", jsonOf(pose.posterior(), kCosineDecimals)},
            {"superior", jsonOf(pose.superior(), kCosineDecimals)}}},
          {"confidence", rounded(vertebra.confidence, 3)},
          {"flags", flags}};
}

/// What is not known, such as the grade where artefacts hide the wall, is null.
Json screwJson(const Results& results, std::size_t n) {
  const Screw& screw = results.screws[n];
  const Spine& spine = results.spine;
  const Review* review = results.review;
  const auto vertebra = std::ranges::find(spine.vertebrae, screw.vertebraId, &Vertebra::id);
  const bool placed = vertebra != spine.vertebrae.end();
  const bool judged = screw.breach && screw.grade;
  return {{"label", placed ? Json(exportLabels(spine)[vertebra - spine.vertebrae.begin()]) : Json()},
          {"side", placed ? Json(nameOf(screw.side)) : Json()},
          {"tip", jsonOf(screw.tip)},
          {"head", jsonOf(screw.head)},
          {"diameter_mm", rounded(screw.diameter, 2)},
          {"breach_mm", judged ? Json(rounded(screw.breach->depth, 2)) : Json()},
          {"breach_direction",
           judged && screw.breach->depth > 0 ? Json(nameOf(screw.breach->direction)) : Json()},
          {"grade", screw.grade ? Json(nameOf(*screw.grade)) : Json()},
          {"grade_confirmed",
           review != nullptr && n < review->screws.size() && review->screws[n].confirmed.has_value()}};
}

Json jsonOf(const Measurement& measurement) {
  Json points = Json::array();
  for (const Vec3& point : measurement.points) points.push_back(jsonOf(point));
  return {{"points", points},
          {points.size() == 2 ? "length_mm" : "angle_degrees", rounded(measurement.value(), 3)}};
}

Json planeMarkup(const std::string& name, const Pose& pose, const StandardPlane& plane) {
  const Mat3 axes = pose.axes * plane.axes;
  Json baseToNode = Json::array();
  for (int row = 0; row < 3; ++row) {
    for (const Json& cosine : jsonOf(axes.row(row), kCosineDecimals)) baseToNode.push_back(cosine);
    baseToNode.push_back(rounded(pose.centroid[row], kMillimetreDecimals));
  }
  for (const double value : {0.0, 0.0, 0.0, 1.0}) baseToNode.push_back(value);
  const double reach = std::rint(pose.bodySize.x());
  return {{"type", "Plane"},
          {"name", name + ' ' + std::string(plane.name)},
          {"coordinateSystem", "LPS"},
          {"coordinateUnits", "mm"},
          {"planeType", "pointNormal"},
          {"sizeMode", "absolute"},
          {"center", jsonOf(pose.centroid)},
          {"normal", jsonOf(axes.col(2), kCosineDecimals)},
          {"baseToNode", baseToNode},
          {"planeBounds", {-reach, reach, -reach, reach}},
          {"controlPoints", Json::array({{{"id", "1"}, {"position", jsonOf(pose.centroid)}}})}};
}

std::string cellOf(double value, int decimals) {
  std::array<char, 64> digits{};
  std::to_chars(digits.data(), &digits.back(), rounded(value, decimals), std::chars_format::fixed);
  return ',' + std::string(digits.data());
}

std::string cellsOf(const Vec3& vector, int decimals) {
  return cellOf(vector.x(), decimals) + cellOf(vector.y(), decimals) + cellOf(vector.z(), decimals);
}

}  // namespace

std::string vertebraeJson(const Results& results, const std::vector<std::string>& stlFiles,
                          double writeSeconds) {
  Json json = {
      {"format_version", 1},        {"coordinate_system", "LPS"}, {"synthetic", results.scan.info.synthetic},
      {"vertebrae", Json::array()}, {"screws", Json::array()},    {"warnings", results.warnings},
      {"seconds", Json::object()}};
  const std::vector<int> labels = exportLabels(results.spine);
  for (std::size_t n = 0; n < labels.size(); ++n) {
    const Vertebra& vertebra = results.spine.vertebrae[n];
    Json entry = jsonOf(vertebra, labels[n]);
    entry["stl"] = stlFiles[n].empty() ? Json() : Json(stlFiles[n]);
    if (results.review != nullptr) entry["reviewed"] = results.review->marksOf(vertebra.id).reviewed;
    json["vertebrae"].push_back(entry);
  }
  for (std::size_t n = 0; n < results.screws.size(); ++n) json["screws"].push_back(screwJson(results, n));
  for (const auto& [stage, seconds] : results.seconds) json["seconds"][stage] = rounded(seconds, 3);
  json["seconds"]["write"] = rounded(writeSeconds, 3);
  if (results.review != nullptr) {
    json["model_version"] = results.review->modelVersion;
    json["measurements"] = Json::array();
    for (const Measurement& measurement : results.review->measurements)
      json["measurements"].push_back(jsonOf(measurement));
  }
  return textOf(json);
}

std::string slicerMarkups(const Spine& spine) {
  const std::vector<std::string> names = exportNames(spine);
  Json markups = Json::array({{{"type", "Fiducial"},
                               {"name", "Vertebra centroids"},
                               {"coordinateSystem", "LPS"},
                               {"coordinateUnits", "mm"},
                               {"controlPoints", Json::array()}}});
  for (std::size_t n = 0; n < names.size(); ++n) {
    const Pose& pose = spine.vertebrae[n].pose;
    markups[0]["controlPoints"].push_back({{"id", std::to_string(n + 1)},
                                           {"label", names[n]},
                                           {"position", jsonOf(pose.centroid)},
                                           {"positionStatus", "defined"}});
    for (const StandardPlane& plane : standardPlanes()) markups.push_back(planeMarkup(names[n], pose, plane));
  }
  return textOf({{"@schema",
                  "https://raw.githubusercontent.com/slicer/slicer/master/Modules/Loadable/Markups/Resources/"
                  "Schema/markups-schema-v1.0.3.json#"},
                 {"markups", markups}});
}

std::string verseJson(const Spine& spine, const Grid& grid) {
  Json direction = Json::array();
  for (const char code : axisCodesOf(grid)) direction.push_back(std::string(1, code));
  Json json = Json::array({{{"direction", direction}}});
  const std::vector<int> labels = exportLabels(spine);
  for (std::size_t n = 0; n < labels.size(); ++n) {
    const Json index = jsonOf(grid.toIndex(spine.vertebrae[n].pose.centroid));
    json.push_back({{"label", labels[n]}, {"X", index[0]}, {"Y", index[1]}, {"Z", index[2]}});
  }
  return textOf(json);
}

std::string csvTable(const Spine& spine) {
  std::string table =
      "label,level,level_source,region,coordinate_system,x,y,z,canal_x,canal_y,canal_z,left_x,left_y,left_z,"
      "posterior_x,posterior_y,posterior_z,superior_x,superior_y,superior_z,confidence,flags\n";
  const std::vector<int> labels = exportLabels(spine);
  for (std::size_t n = 0; n < labels.size(); ++n) {
    const Vertebra& vertebra = spine.vertebrae[n];
    const Pose& pose = vertebra.pose;
    table += std::to_string(labels[n]) + ',' +
             (vertebra.levelSource == LevelSource::Guess ? "" : nameOf(vertebra.level));
    table += ',' + std::string(nameOf(vertebra.levelSource)) + ',' + std::string(nameOf(vertebra.region())) +
             ",LPS";
    table += cellsOf(pose.centroid, kMillimetreDecimals) + cellsOf(pose.canalCentre, kMillimetreDecimals);
    for (int axis = 0; axis < 3; ++axis) table += cellsOf(pose.axes.col(axis), kCosineDecimals);
    table += cellOf(vertebra.confidence, 3) + ',';
    for (const VertebraFlag flag : vertebra.flags)
      table += (table.back() == ',' ? "" : " ") + std::string(nameOf(flag));
    table += '\n';
  }
  return table;
}

std::string screwTable(const Results& results) {
  std::string table =
      "coordinate_system,label,side,tip_x,tip_y,tip_z,head_x,head_y,head_z,diameter_mm,breach_mm,breach_"
      "direction,grade,grade_confirmed\n";
  for (std::size_t n = 0; n < results.screws.size(); ++n) {
    table += "LPS";
    for (const Json& cell : screwJson(results, n).flatten()) {
      table += ',';
      if (!cell.is_null()) table += cell.is_string() ? cell.get<std::string>() : cell.dump();
    }
    table += '\n';
  }
  return table;
}

}  // namespace endplate
