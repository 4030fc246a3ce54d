#include "app/cli/training/label_corrections.h"

#include <fstream>

#include <nlohmann/json.hpp>

#include "core/spine/level_counting.h"

namespace endplate {

std::map<std::string, LabelCorrection> readLabelCorrections(const std::filesystem::path& file) {
  const auto pointOf = [](const nlohmann::json& json) {
    return Vec3(json.get<std::array<double, 3>>().data());
  };
  std::map<std::string, LabelCorrection> corrections;
  try {
    const auto cases = nlohmann::json::parse(std::ifstream(file));
    for (const auto& [name, entry] : cases.items()) {
      LabelCorrection& correction = corrections[name];
      correction.skip = entry.value("skip", false);
      if (entry.contains("level")) {
        const auto level = levelOfName(entry["level"].get<std::string>());
        if (!level) throw std::runtime_error(name + " has no known level");
        correction.anchor = {*level, pointOf(entry.at("at"))};
      }
      for (const auto& point : entry.value("drop", nlohmann::json::array()))
        correction.drop.push_back(pointOf(point));
    }
  } catch (const std::exception& error) {
    throw std::runtime_error(file.string() + ": " + error.what());
  }
  return corrections;
}

Spine corrected(Spine spine, const LabelCorrection& correction) {
  const auto isAt = [](const Vertebra& vertebra, const Vec3& point) {
    return (vertebra.pose.centroid - point).norm() < 0.4 * vertebra.pose.bodySize.y();
  };
  if (correction.anchor) {
    const auto& [level, point] = *correction.anchor;
    if (spine.sacrum) spine.vertebrae.push_back(*spine.sacrum);
    for (Vertebra& vertebra : spine.vertebrae) {
      vertebra.evidence = {};
      vertebra.evidence[lookOf(level)] = isAt(vertebra, point) ? 1 : 0;
    }
    spine = countLevels(spine.vertebrae);
  }
  std::erase_if(spine.vertebrae, [&](const Vertebra& vertebra) {
    return vertebra.confidence < 0.45 ||
           std::ranges::any_of(correction.drop, [&](const Vec3& point) { return isAt(vertebra, point); });
  });
  for (Vertebra& vertebra : spine.vertebrae) vertebra.levelSource = LevelSource::Confirmed;
  return spine;
}

}  // namespace endplate
