#include "core/io/images/image_reader.h"

#include "core/execution/parallel.h"
#include "core/io/files/byte_stream.h"
#include "core/io/files/digest.h"
#include "core/io/findings.h"
#include "core/io/image_files.h"
#include "core/io/images/voxel_file.h"
#include "core/io/voxel_memory.h"
#include "core/volume/sampling.h"

namespace endplate {

using enum Problem::Code;

namespace {

/// Axes that move no voxel further than this, in millimetres, when made square are square already.
constexpr double kShearTolerance = 0.05;

using HeaderReader = VoxelFile (*)(const std::filesystem::path&);

HeaderReader readerFor(const std::filesystem::path& file) {
  const std::string name = lowerCaseName(file);
  if (name.starts_with("._")) return nullptr;  // What macOS leaves beside each file on a stick.
  for (const char* ending : {".nii", ".nii.gz", ".hdr", ".hdr.gz"}) {
    if (name.ends_with(ending)) return readNiftiHeader;
  }
  if (name.ends_with(".nrrd") || name.ends_with(".nhdr")) return readNrrdHeader;
  return name.ends_with(".mha") || name.ends_with(".mhd") ? readMetaImageHeader : nullptr;
}

VoxelFile readHeader(const std::filesystem::path& path) {
  if (InputFile(path).size() == 0) fail(Truncated, path);
  const HeaderReader reader = readerFor(path);
  if (reader == nullptr) fail(NoScan, path);
  VoxelFile file = reader(path);
  ByteStream(file.data, file.offset, file.deflated)
      .require(static_cast<double>(file.skip + file.byteCount()));
  const Vec3 spacing = file.steps.colwise().norm();
  if (!file.steps.allFinite() || !(file.origin.norm() < 1e6) || spacing.minCoeff() < 1e-4 ||
      spacing.maxCoeff() > 1e4 || std::abs(file.steps.determinant()) < 0.1 * spacing.prod()) {
    failWith(BadGeometry, path, "origin, axes, spacing");
  }
  return file;
}

/// The file's own grid or, if that is sheared, the square one around it that keeps the plane of its slices.
struct Placement {
  Grid grid;
  bool sheared = false;
};

Placement place(const VoxelFile& file) {
  Grid grid{.size = file.size, .origin = file.origin};
  grid.direction = axesFrom(file.steps.col(0), file.steps.col(0).cross(file.steps.col(1)));
  if (file.steps.determinant() < 0) grid.direction.col(2) *= -1;
  grid.spacing = (grid.direction.transpose() * file.steps).diagonal();
  const Mat3 toSquare = grid.steps().inverse() * file.steps;
  Eigen::AlignedBox3d box;
  double shear = 0;
  for (const Vec3& corner : Grid{.size = file.size}.corners()) {
    box.extend(toSquare * corner);
    shear = std::max(shear, ((file.steps - grid.steps()) * corner).norm());
  }
  if (shear <= kShearTolerance) return {.grid = grid};
  const Vec3 first = box.min().array().round();
  grid.size = checkedSize(box.max().array().round() - first.array() + 1, file.header);
  grid.origin = grid.toWorld(first);
  return {.grid = grid, .sheared = true};
}

template <class T>
Image<T> unshear(const Image<T>& stored, const VoxelFile& file, const Grid& grid, bool nearest,
                 const Work& work) {
  Image<T> image = allocateImage<T>(grid, file.header);
  const Mat3 steps = file.steps.inverse() * grid.steps();
  const Vec3 start = file.steps.inverse() * (grid.origin - file.origin);
  parallelFor(grid.size.z(), [&](int k) {
    work.throwIfStopped();
    forEachVoxel(IndexBox{.first = {0, 0, k}, .end = {grid.size.x(), grid.size.y(), k + 1}},
                 [&](int i, int j, int) {
                   const Vec3 index = start + steps * Vec3(i, j, k);
                   const float value = sampleAt(stored, nearest ? Vec3(index.array().round()) : index);
                   image(i, j, k) = voxelOf<T>(value);
                 });
  });
  return image;
}

Volume readVolume(const VoxelFile& file, const Placement& placement, bool nearest, const Work& work) {
  Volume volume = readStoredVoxels(file, placement.sheared ? Grid{.size = file.size} : placement.grid, work);
  if (placement.sheared) {
    std::visit([&](auto& image) { image = unshear(image, file, placement.grid, nearest, work); },
               volume.image);
  }
  return volume;
}

/// Empty slices between others are how a converted scan keeps its gaps.
template <class T>
std::vector<SliceGap> gapsIn(const Image<T>& image) {
  std::vector<SliceGap> gaps;
  int previous = -1;
  for (int k = 0; k < image.grid().size.z(); ++k) {
    const std::span slice(&image(0, 0, k), image.grid().offset(0, 0, 1));
    if (std::ranges::none_of(slice, [](T value) { return hasData(value); })) continue;
    if (previous >= 0 && k > previous + 1) gaps.push_back({.first = previous + 1, .count = k - previous - 1});
    previous = k;
  }
  return gaps;
}

}  // namespace

bool isImageFile(const std::filesystem::path& file) { return readerFor(file) != nullptr; }

Series describeImageFile(const std::filesystem::path& file) {
  Series series{.info = {.description = utf8Of(file.filename()), .path = file}};
  try {
    const VoxelFile header = readHeader(file);
    series.size = header.size;
    series.grid = place(header).grid;
    series.findings = header.findings;
    series.info.synthetic = header.synthetic;
  } catch (const IoError& error) {
    series.problem = error.problem;
  }
  return series;
}

Scan loadImageFile(const Series& series, const Work& work) {
  const VoxelFile file = readHeader(series.info.path);
  const Placement placement = place(file);
  Scan scan{
      .volume = readVolume(file, placement, false, work), .info = series.info, .findings = file.findings};
  scan.volume.gaps = std::visit([](const auto& image) { return gapsIn(image); }, scan.volume.image);
  scan.identity = hexOf(digestOf(scan.volume));
  if (!scan.volume.gaps.empty()) scan.findings.push_back(missingSlices(scan.volume.gaps, placement.grid));
  if (placement.sheared) {
    const double degrees = std::max(degreesBetween(file.steps.col(1), placement.grid.direction.col(1)),
                                    degreesBetween(file.steps.col(2), placement.grid.direction.col(2)));
    scan.findings.push_back({.code = ScanFinding::Code::GantryTilt, .numbers = {degrees}});
  }
  return scan;
}

Image<float> middleSliceOfImageFile(const std::filesystem::path& path) {
  VoxelFile file = readHeader(path);
  const int middle = file.size.z() / 2;
  file.size.z() = 1;
  file.skip += middle * file.byteCount();
  const Grid grid{.size = file.size, .spacing = file.steps.colwise().norm()};
  return resample(readStoredVoxels(file, grid, {}), grid);
}

LabelImage readLabelImage(const std::filesystem::path& file) {
  const VoxelFile header = readHeader(file);
  const Volume volume = readVolume(header, place(header), true, {});
  LabelImage labels(volume.grid());
  std::visit(
      [&](const auto& image) {
        std::ranges::transform(image.voxels(), labels.data(), [&](auto voxel) {
          const float value = hasData(voxel) ? voxel : 0;
          // Labels that were saved with a scale factor come back a little off.
          const float label = std::rint(value);
          if (label < 0 || label > 255 || std::abs(label - value) > 0.1F) fail(NotLabels, file, {value});
          return static_cast<std::uint8_t>(label);
        });
      },
      volume.image);
  return labels;
}

}  // namespace endplate
