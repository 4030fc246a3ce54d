#include "inference/model/description.h"

#include <fstream>

#include <nlohmann/json.hpp>

#include "inference/model/model_error.h"

namespace endplate {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(YoloShape, spacing, window, widths, depths, darknet)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(UNetShape, spacing, window, widths, denseLayers, context)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SegmenterShape, crop, widths, layers, growth)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ModelDescription, yolo, planeUNet, denseUNet, segmenter)

namespace {

constexpr int kModelFormat = 1;

bool within(const auto& values, int least, int most) {
  return std::ranges::all_of(values, [=](int value) { return value >= least && value <= most; });
}

bool usable(const Sight& sight) {
  return sight.spacing >= 0.5 && sight.spacing <= 8 &&
         within(std::array{sight.window}, Sight::kLeastSize, 256) && sight.window % Sight::kMultiple == 0;
}

bool buildable(const YoloShape& shape) {
  const std::size_t stages = shape.darknet ? 5 : 4;  // So that the heads have kStrides.
  return usable(shape) && shape.widths.size() == stages && shape.depths.size() == stages &&
         within(shape.widths, 1, 2048) && within(shape.depths, 0, 32);
}

bool buildable(const UNetShape& shape) {
  return usable(shape) && !shape.widths.empty() && shape.widths.size() <= 6 &&
         within(shape.widths, 1, 2048) && within(std::array{shape.denseLayers, shape.context}, 0, 16);
}

bool buildable(const SegmenterShape& shape) {
  const std::size_t levels = shape.widths.size();
  return levels >= 2 && levels <= 6 && shape.layers.size() == levels && shape.growth.size() == levels &&
         within(shape.widths, 1, 2048) && within(shape.layers, 1, 32) && within(shape.growth, 1, 2048) &&
         within(shape.crop, 1, 256) &&
         std::ranges::all_of(shape.crop, [levels](int size) { return size % (1 << levels) == 0; });
}

bool buildable(const ModelDescription& model) {
  return buildable(model.yolo) && buildable(model.planeUNet) && buildable(model.denseUNet) &&
         buildable(model.segmenter);
}

}  // namespace

std::string weightsFile(std::optional<Method> method) {
  return std::string(method ? nameOf(*method) : "segmenter") + ".safetensors";
}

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
