#include "core/io/exports/writers.h"

namespace endplate {
namespace {

constexpr std::string_view kGuessPrefix = "vertebra-";

}  // namespace

std::vector<std::string> exportNames(const Spine& spine) {
  std::vector<std::string> names;
  for (const int label : exportLabels(spine)) {
    const std::optional<Level> level = levelOfLabel(label);
    std::string name = level ? nameOf(*level) : std::string(kGuessPrefix) + std::to_string(label);
    // Two masks with one value would silently become one.
    if (std::ranges::find(names, name) != names.end()) {
      failWith(Problem::Code::RepeatedLevel, {}, name, static_cast<double>(names.size() + 1));
    }
    names.push_back(std::move(name));
  }
  return names;
}

bool isExportName(std::string_view name) {
  if (const std::optional<Level> level = levelOfName(name)) return nameOf(*level) == name;
  return name.starts_with(kGuessPrefix) && name.size() == kGuessPrefix.size() + 3 &&
         name.find_first_not_of("0123456789", kGuessPrefix.size()) == std::string_view::npos;
}

std::array<StandardPlane, 3> standardPlanes() {
  const auto seen = [](const Vec3& right, const Vec3& down) { return axesFrom(right, right.cross(down)); };
  return {{{.name = "axial", .axes = seen(Vec3::UnitX(), Vec3::UnitY())},
           {.name = "coronal", .axes = seen(Vec3::UnitX(), -Vec3::UnitZ())},
           {.name = "sagittal", .axes = seen(Vec3::UnitY(), -Vec3::UnitZ())}}};
}

}  // namespace endplate
