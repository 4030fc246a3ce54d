#pragma once

#include "core/io/scan.h"

namespace endplate {

enum class VoxelType : std::uint8_t {
  Int8,
  UInt8,
  Int16,
  UInt16,
  Int32,
  UInt32,
  Int64,
  UInt64,
  Float,
  Double
};

/// What a NIfTI, NRRD or MetaImage header says, in LPS and millimetres.
struct VoxelFile {
  std::filesystem::path header;
  std::filesystem::path data;
  std::uint64_t offset = 0;  ///< Where the data starts in its file.
  bool deflated = false;
  std::uint64_t skip = 0;  ///< Bytes before the first voxel, after inflating.
  VoxelType type = VoxelType::Int16;
  bool bigEndian = false;
  double slope = 1;
  double intercept = 0;

  Index3 size = Index3::Zero();
  Vec3 origin = Vec3::Zero();
  Mat3 steps = Mat3::Identity();  ///< Columns: the move for one step of each index. May be sheared.

  bool synthetic = false;
  std::vector<ScanFinding> findings;

  /// From the lengths of all dimensions. Refuses what is not one volume within the limits.
  void setSize(const std::vector<double>& lengths);
  /// For headers that say that the voxels are the last bytes of the file.
  void placeAtEnd();
  [[nodiscard]] std::uint64_t byteCount() const;
};

VoxelFile readNiftiHeader(const std::filesystem::path& file);
VoxelFile readNrrdHeader(const std::filesystem::path& file);
VoxelFile readMetaImageHeader(const std::filesystem::path& file);

/// The rescaled voxels in their stored order. `grid` has the size of the file.
Volume readStoredVoxels(const VoxelFile& file, const Grid& grid, const Work& work);

}  // namespace endplate
