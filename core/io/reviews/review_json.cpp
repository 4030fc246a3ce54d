#include "core/io/reviews/review_json.h"

#include <nlohmann/json.hpp>

namespace endplate {
namespace {

using Json = nlohmann::json;
using Masks = std::vector<std::shared_ptr<const Mask>>;

constexpr std::size_t kMostVertebrae = 150;
constexpr int kLongestMaskSide = 2048;
constexpr double kLargestNumber = 1e7;

// Names rather than numbers are stored, so that the enumerations may change. Each list follows its own.
constexpr std::array kEditKinds = {"move",
                                   "tilt",
                                   "add",
                                   "delete",
                                   "reset",
                                   "segment",
                                   "set_level",
                                   "set_thoracic_count",
                                   "paint",
                                   "erase",
                                   "mark_reviewed",
                                   "measure",
                                   "delete_measurement",
                                   "import",
                                   "analyse",
                                   "open_review",
                                   "add_screw",
                                   "move_screw",
                                   "delete_screw",
                                   "grade_screw",
                                   "undo",
                                   "redo"};
static_assert(kEditKinds.size() == static_cast<std::size_t>(Edit::Kind::Redo) + 1);
constexpr std::array kFindings = {"no_vertebrae", "anatomy_contradicts_tags", "vertebra_missing",
                                  "gpu_failed"};
constexpr std::array kLevelSources = {LevelSource::Guess, LevelSource::Landmark, LevelSource::Confirmed};
constexpr std::array kFlags = {VertebraFlag::CutOff, VertebraFlag::Gap, VertebraFlag::Metal,
                               VertebraFlag::Doubtful, VertebraFlag::Disputed};
constexpr std::array kSides = {Side::Left, Side::Right};
constexpr std::array kGrades = {ScrewGrade::A, ScrewGrade::B, ScrewGrade::C, ScrewGrade::D, ScrewGrade::E};
constexpr std::array kDirections = {BreachDirection::Medial, BreachDirection::Lateral,
                                    BreachDirection::Superior, BreachDirection::Inferior,
                                    BreachDirection::Anterior};
constexpr std::array<std::pair<std::string_view, bool VertebraMarks::*>, 7> kMarks = {
    {{"reviewed", &VertebraMarks::reviewed},
     {"own_centroid", &VertebraMarks::ownCentroid},
     {"own_axes", &VertebraMarks::ownAxes},
     {"own_level", &VertebraMarks::ownLevel},
     {"own_mask", &VertebraMarks::ownMask},
     {"needs_pose", &VertebraMarks::needsPose},
     {"needs_mask", &VertebraMarks::needsMask}}};

void require(bool possible, const char* field) {
  if (!possible) throw std::invalid_argument(field);
}

template <class Enum, std::size_t N>
Enum named(const Json& json, const std::array<const char*, N>& names) {
  const auto found = std::ranges::find(names, json.get<std::string>());
  require(found != names.end(), "name");
  return static_cast<Enum>(found - names.begin());
}

template <class Enum, std::size_t N>
Enum named(const Json& json, const std::array<Enum, N>& values) {
  const auto found =
      std::ranges::find(values, json.get<std::string>(), [](Enum value) { return nameOf(value); });
  require(found != values.end(), "name");
  return *found;
}

const Json& listOf(const Json& json, const char* name) {
  require(json.at(name).is_array(), name);
  return json.at(name);
}

std::int64_t integerFrom(const Json& json, std::int64_t lowest, std::int64_t highest) {
  require(
      json.is_number_integer() && json.get<std::int64_t>() >= lowest && json.get<std::int64_t>() <= highest,
      "integer");
  return json.get<std::int64_t>();
}

int idFrom(const Json& json) { return static_cast<int>(integerFrom(json, INT32_MIN / 2, INT32_MAX / 2)); }

Json toJson(const Vec3& vector) { return {vector.x(), vector.y(), vector.z()}; }

Vec3 vectorFrom(const Json& json) {
  const Vec3 vector(json.at(0).get<double>(), json.at(1).get<double>(), json.at(2).get<double>());
  require(vector.norm() < kLargestNumber, "vector");
  return vector;
}

Json axesToJson(const Mat3& axes) { return {toJson(axes.col(0)), toJson(axes.col(1)), toJson(axes.col(2))}; }

Mat3 axesFrom(const Json& json) {
  Mat3 axes;
  for (int n = 0; n < 3; ++n) axes.col(n) = vectorFrom(json.at(n));
  require(axes.isUnitary(1e-2), "axes");
  return axes;
}

Json toJson(const MaskEntry& entry) {
  const Grid& grid = entry.mask->grid();
  return {{"size", {grid.size.x(), grid.size.y(), grid.size.z()}},
          {"origin", toJson(grid.origin)},
          {"spacing", toJson(grid.spacing)},
          {"axes", axesToJson(grid.direction)},
          {"bytes", entry.bytes}};
}

Grid gridFrom(const Json& json) {
  Grid grid{.origin = vectorFrom(json.at("origin")),
            .spacing = vectorFrom(json.at("spacing")),
            .direction = axesFrom(json.at("axes"))};
  for (int n = 0; n < 3; ++n)
    grid.size[n] = static_cast<int>(integerFrom(json.at("size").at(n), 0, kLongestMaskSide));
  require(grid.spacing.minCoeff() > 1e-4, "spacing");
  return grid;
}

Json toJson(const Spine& spine, const std::vector<MaskEntry>& masks) {
  Json json = {{"vertebrae", Json::array()}, {"findings", Json::array()}};
  for (const Vertebra& vertebra : spine.vertebrae) {
    Json flags = Json::array();
    for (const VertebraFlag flag : vertebra.flags) flags.push_back(nameOf(flag));
    const auto mask = std::ranges::find(masks, vertebra.mask, &MaskEntry::mask);
    json["vertebrae"].push_back({{"id", vertebra.id},
                                 {"level", nameOf(vertebra.level)},
                                 {"level_source", nameOf(vertebra.levelSource)},
                                 {"centroid", toJson(vertebra.pose.centroid)},
                                 {"canal_centre", toJson(vertebra.pose.canalCentre)},
                                 {"axes", axesToJson(vertebra.pose.axes)},
                                 {"body_size", toJson(vertebra.pose.bodySize)},
                                 {"confidence", vertebra.confidence},
                                 {"flags", flags},
                                 {"mask", mask != masks.end() ? Json(mask - masks.begin()) : Json()}});
  }
  for (const SpineFinding& finding : spine.findings) {
    json["findings"].push_back(
        {{"code", kFindings.at(static_cast<std::size_t>(finding.code))}, {"number", finding.number}});
  }
  return json;
}

Vertebra vertebraFrom(const Json& json, const Masks& masks) {
  const std::optional<Level> level = levelOfName(json.at("level").get<std::string>());
  require(level.has_value(), "level");
  Vertebra vertebra{.id = idFrom(json.at("id")),
                    .pose = {.centroid = vectorFrom(json.at("centroid")),
                             .canalCentre = vectorFrom(json.at("canal_centre")),
                             .axes = axesFrom(json.at("axes")),
                             .bodySize = vectorFrom(json.at("body_size"))},
                    .level = *level,
                    .levelSource = named(json.at("level_source"), kLevelSources),
                    .confidence = json.at("confidence").get<double>()};
  require(vertebra.pose.bodySize.minCoeff() >= 0, "body_size");
  for (const Json& flag : listOf(json, "flags")) vertebra.flags.insert(named(flag, kFlags));
  if (!json.at("mask").is_null())
    vertebra.mask = masks[integerFrom(json.at("mask"), 0, std::ssize(masks) - 1)];
  return vertebra;
}

Spine spineFrom(const Json& json, const Masks& masks) {
  Spine spine;
  require(listOf(json, "vertebrae").size() <= kMostVertebrae, "vertebrae");
  for (const Json& entry : listOf(json, "vertebrae")) {
    Vertebra vertebra = vertebraFrom(entry, masks);
    require(std::ranges::count(spine.vertebrae, vertebra.id, &Vertebra::id) == 0, "id");
    spine.vertebrae.push_back(std::move(vertebra));
  }
  for (const Json& finding : listOf(json, "findings")) {
    spine.findings.push_back({.code = named<SpineFinding::Code>(finding.at("code"), kFindings),
                              .number = finding.at("number").get<double>()});
  }
  return spine;
}

Json toJson(const ReviewedScrew& entry) {
  const auto gradeName = [](const std::optional<ScrewGrade>& grade) {
    return grade ? Json(nameOf(*grade)) : Json();
  };
  const Screw& screw = entry.screw;
  Json breach;
  if (screw.breach) {
    breach = {{"depth", screw.breach->depth},
              {"direction", nameOf(screw.breach->direction)},
              {"position", toJson(screw.breach->position)}};
  }
  return {{"id", entry.id},
          {"tip", toJson(screw.tip)},
          {"head", toJson(screw.head)},
          {"diameter", screw.diameter},
          {"vertebra", screw.vertebraId},
          {"side", nameOf(screw.side)},
          {"breach", breach},
          {"proposed_grade", gradeName(screw.grade)},
          {"confirmed_grade", gradeName(entry.confirmed)},
          {"own", entry.own},
          {"needs_assessing", entry.needsAssessing}};
}

ReviewedScrew screwFrom(const Json& json) {
  const auto grade = [&](const char* name) {
    return json.at(name).is_null() ? std::nullopt : std::optional(named(json.at(name), kGrades));
  };
  Screw screw{.tip = vectorFrom(json.at("tip")),
              .head = vectorFrom(json.at("head")),
              .diameter = json.at("diameter").get<double>(),
              .vertebraId = idFrom(json.at("vertebra")),
              .side = named(json.at("side"), kSides),
              .grade = grade("proposed_grade")};
  require(screw.length() > 0 && screw.length() < 1000 && screw.diameter > 0 && screw.diameter < 50, "screw");
  if (const Json& breach = json.at("breach"); !breach.is_null()) {
    screw.breach = {.depth = breach.at("depth").get<double>(),
                    .direction = named(breach.at("direction"), kDirections),
                    .position = vectorFrom(breach.at("position"))};
  }
  return {.id = idFrom(json.at("id")),
          .screw = screw,
          .confirmed = grade("confirmed_grade"),
          .own = json.at("own").get<bool>(),
          .needsAssessing = json.at("needs_assessing").get<bool>()};
}

void readUserData(const Json& json, Review& review) {
  require(listOf(json, "screws").size() <= 4 * kMostVertebrae, "screws");
  for (const Json& entry : listOf(json, "screws")) review.screws.push_back(screwFrom(entry));
  for (const Json& entry : listOf(json, "marks")) {
    VertebraMarks& marks = review.marks[idFrom(entry.at("id"))];
    for (const auto& [name, member] : kMarks) marks.*member = entry.at(name).get<bool>();
  }
  for (const Json& points : listOf(json, "measurements")) {
    require(points.is_array() && points.size() >= 2 && points.size() <= 3, "measurements");
    Measurement& measurement = review.measurements.emplace_back();
    for (const Json& point : points) measurement.points.push_back(vectorFrom(point));
  }
  for (const Json& entry : listOf(json, "edits")) {
    Edit& edit = review.edits.emplace_back(named<Edit::Kind>(entry.at("kind"), kEditKinds));
    edit.time += std::chrono::milliseconds(integerFrom(entry.at("unix_ms"), 0, INT64_MAX / 1'000'000));
    if (!entry.at("vertebra").is_null()) edit.vertebra = idFrom(entry.at("vertebra"));
  }
}

}  // namespace

std::string reviewToJson(const Review& review, const std::vector<MaskEntry>& masks) {
  Json json = {{"model_version", review.modelVersion},
               {"predicted", toJson(review.predicted, masks)},
               {"spine", toJson(review.spine, masks)},
               {"thoracic_count", review.thoracicCount}};
  for (const char* list : {"masks", "marks", "screws", "measurements", "edits"}) json[list] = Json::array();
  for (const MaskEntry& entry : masks) json["masks"].push_back(toJson(entry));
  for (const auto& [id, marks] : review.marks) {
    Json& entry = json["marks"].emplace_back(Json{{"id", id}});
    for (const auto& [name, member] : kMarks) entry[name] = marks.*member;
  }
  for (const ReviewedScrew& entry : review.screws) json["screws"].push_back(toJson(entry));
  for (const Measurement& measurement : review.measurements) {
    Json& points = json["measurements"].emplace_back(Json::array());
    for (const Vec3& point : measurement.points) points.push_back(toJson(point));
  }
  for (const Edit& edit : review.edits) {
    json["edits"].push_back({{"kind", kEditKinds.at(static_cast<std::size_t>(edit.kind))},
                             {"vertebra", edit.vertebra ? Json(*edit.vertebra) : Json()},
                             {"unix_ms", edit.time.time_since_epoch().count()}});
  }
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Review reviewFromJson(std::string_view text, const MaskReader& readMask) try {
  const Json json = Json::parse(text);
  Masks masks;
  for (const Json& entry : listOf(json, "masks"))
    masks.push_back(readMask(gridFrom(entry), integerFrom(entry.at("bytes"), 0, INT32_MAX)));
  Review review{.modelVersion = json.at("model_version").get<std::string>(),
                .predicted = spineFrom(json.at("predicted"), masks),
                .spine = spineFrom(json.at("spine"), masks),
                .thoracicCount = static_cast<int>(integerFrom(json.at("thoracic_count"), 11, 13))};
  readUserData(json, review);
  return review;
} catch (const Json::exception&) {
  throw std::invalid_argument("JSON");
}

}  // namespace endplate
