#include <map>
#include <mutex>

#include <NrrdIO.h>

#include "core/io/images/voxel_file.h"

namespace endplate {

using enum Problem::Code;

namespace {

struct FreeState {
  void operator()(NrrdIoState* state) const {
    airFclose(state->dataFile);
    nrrdIoStateNix(state);
  }
};

/// The library's last line is the cause; the others retrace its calls.
std::string lastError() {
  const std::unique_ptr<char, decltype(&airFree)> text(biffGetDone(NRRD), airFree);
  std::string_view lines = text.get();
  if (lines.ends_with('\n')) lines.remove_suffix(1);
  lines.remove_prefix(lines.rfind('\n') + 1);
  return std::string(lines.substr(std::min(lines.find(": ") + 2, lines.size())));
}

VoxelType typeOf(const Nrrd& nrrd, const std::filesystem::path& file) {
  using enum VoxelType;
  static const std::map<int, VoxelType> types = {
      {nrrdTypeChar, Int8},   {nrrdTypeUChar, UInt8},  {nrrdTypeShort, Int16}, {nrrdTypeUShort, UInt16},
      {nrrdTypeInt, Int32},   {nrrdTypeUInt, UInt32},  {nrrdTypeLLong, Int64}, {nrrdTypeULLong, UInt64},
      {nrrdTypeFloat, Float}, {nrrdTypeDouble, Double}};
  const auto found = types.find(nrrd.type);
  if (found == types.end()) failWith(UnsupportedPixels, file, "type: block");
  return found->second;
}

/// What to multiply each coordinate by to get LPS and millimetres.
Vec3 scaleOf(const Nrrd& nrrd, const std::filesystem::path& file) {
  static const std::map<int, Vec3> spaces = {
      {nrrdSpaceLeftPosteriorSuperior, {1, 1, 1}},   {nrrdSpaceLeftPosteriorSuperiorTime, {1, 1, 1}},
      {nrrdSpaceRightAnteriorSuperior, {-1, -1, 1}}, {nrrdSpaceRightAnteriorSuperiorTime, {-1, -1, 1}},
      {nrrdSpaceLeftAnteriorSuperior, {1, -1, 1}},   {nrrdSpaceLeftAnteriorSuperiorTime, {1, -1, 1}}};
  static const std::map<std::string, double> units = {{"", 1},    {"mm", 1},    {"cm", 10},
                                                      {"m", 1e3}, {"um", 1e-3}, {"microns", 1e-3}};
  if (!spaces.contains(nrrd.space)) failWith(MissingGeometry, file, "space: LPS, RAS, LAS");
  Vec3 scale = spaces.at(nrrd.space);
  for (int n = 0; n < 3; ++n) {
    const auto unit = units.find(nrrd.spaceUnits[n] != nullptr ? nrrd.spaceUnits[n] : "");
    if (unit == units.end()) failWith(BadGeometry, file, "space units");
    scale[n] *= unit->second;
  }
  return scale;
}

void readGeometry(const Nrrd& nrrd, VoxelFile& file) {
  const Vec3 scale = scaleOf(nrrd, file.header);
  std::vector<double> lengths;
  std::vector<double> otherLengths;
  for (const NrrdAxisInfo& axis : std::span(nrrd.axis, nrrd.dim)) {
    const Vec3 step = Vec3::Map(axis.spaceDirection).cwiseProduct(scale);
    const bool spatial = step.allFinite() && !step.isZero(0) && lengths.size() < 3;
    if (spatial) file.steps.col(std::ssize(lengths)) = step;
    (spatial ? lengths : otherLengths).push_back(static_cast<double>(axis.size));
  }
  if (nrrd.dim >= 3 && lengths.size() < 3) failWith(MissingGeometry, file.header, "space directions");
  lengths.insert(lengths.end(), otherLengths.begin(), otherLengths.end());
  file.setSize(lengths);
  file.origin = Vec3::Map(nrrd.spaceOrigin).cwiseProduct(scale);
  if (!file.origin.allFinite()) failWith(MissingGeometry, file.header, "space origin");
}

}  // namespace

VoxelFile readNrrdHeader(const std::filesystem::path& file) {
  static std::mutex libraryMutex;  // Its errors are global.
  const std::scoped_lock lock(libraryMutex);
  const std::unique_ptr<Nrrd, decltype(&nrrdNuke)> nrrd(nrrdNew(), nrrdNuke);
  const std::unique_ptr<NrrdIoState, FreeState> state(nrrdIoStateNew());
  state->skipData = state->keepNrrdDataFileOpen = 1;
  if (nrrdLoad(nrrd.get(), file.string().c_str(), state.get()) != 0) failWith(Corrupt, file, lastError());
  if (state->encoding != nrrdEncodingRaw && state->encoding != nrrdEncodingGzip) {
    failWith(UnsupportedCodec, file, std::string("encoding: ") + state->encoding->name);
  }
  if (state->dataFile == nullptr || state->dataFNFormat != nullptr) {
    failWith(UnsupportedCodec, file, "data file: LIST");
  }

  VoxelFile result{.header = file, .data = file};
  if (state->dataFNArr->len > 0) result.data = file.parent_path() / state->dataFN[0];
  result.offset = std::ftell(state->dataFile);
  result.deflated = state->encoding == nrrdEncodingGzip;
  // The library has done the skipping in raw data, but it counts inflated bytes.
  if (result.deflated && state->byteSkip < 0) failWith(UnsupportedCodec, file, "byte skip: -1");
  if (result.deflated) result.skip = state->byteSkip;
  result.type = typeOf(*nrrd, file);
  result.bigEndian = state->endian == airEndianBig;
  readGeometry(*nrrd, result);
  return result;
}

}  // namespace endplate
