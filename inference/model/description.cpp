#include "inference/model/description.h"

#include <fstream>

#include <nlohmann/json.hpp>

#include "inference/model/model_error.h"

namespace endplate {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DetectorShape, spacing, window, widths, depths)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SegmenterShape, crop, widths, layers, growth)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ModelDescription, detector, segmenter)

namespace {

constexpr int kModelFormat = 1;

bool buildable(const ModelDescription& description) {
  const auto within = [](const auto& values, int most) {
    return std::ranges::all_of(values, [most](int value) { return value > 0 && value <= most; });
  };
  const auto& [detector, segmenter] = description;
  const std::size_t levels = segmenter.widths.size();
  return detector.spacing >= 0.5 && detector.spacing <= 8 && within(detector.widths, 2048) &&
         detector.window >= 32 && detector.window <= 256 &&
         detector.window % DetectorShape::kStrides.back() == 0 && within(detector.depths, 32) &&
         levels >= 2 && levels <= 6 && segmenter.layers.size() == levels &&
         segmenter.growth.size() == levels && within(segmenter.widths, 2048) &&
         within(segmenter.layers, 32) && within(segmenter.growth, 2048) && within(segmenter.crop, 256) &&
         std::ranges::all_of(segmenter.crop, [levels](int size) { return size % (1 << levels) == 0; });
}

}  // namespace

ModelDescription readDescription(const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / kDescriptionFile;
  std::ifstream stream(file);
  if (!stream) throw ModelError("Cannot open the model description " + file.string());
  try {
    const auto json = nlohmann::json::parse(stream);
    if (json.at("format_version") != kModelFormat) {
      throw ModelError(file.string() + " has a format version that this release does not know");
    }
    auto description = json.get<ModelDescription>();
    if (!buildable(description)) throw ModelError(file.string() + " has network sizes that cannot be built");
    return description;
  } catch (const nlohmann::json::exception& error) {
    throw ModelError(file.string() + " is not a model description: " + error.what());
  }
}

void writeDescription(const ModelDescription& description, const std::filesystem::path& folder) {
  nlohmann::json json = description;
  json["format_version"] = kModelFormat;
  std::ofstream stream(folder / kDescriptionFile);
  stream << json.dump(2) << '\n' << std::flush;
  if (!stream) throw ModelError("Cannot write " + (folder / kDescriptionFile).string());
}

Grid cropGrid(const SegmenterShape& shape, const Pose& pose) {
  // The body's depth is the measure of size that fractures and wide processes change least.
  const double width = std::clamp(63 + (1.55 * pose.bodySize.y()), 70.0, 135.0);
  const Vec3 centre = pose.centroid + pose.axes * Vec3(0, 0.195, -0.06) * width;
  const Index3 size(shape.crop.data());
  return Grid::centredOn(centre, size, width * Vec3(1, 1, 0.88).cwiseQuotient(size.cast<double>()),
                         pose.axes);
}

}  // namespace endplate
