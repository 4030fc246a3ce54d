#include <bit>
#include <map>

#include <nifti1_io.h>

#include "core/io/files/byte_stream.h"
#include "core/io/images/nifti.h"
#include "core/io/images/voxel_file.h"

namespace endplate {

using enum Problem::Code;

namespace {

/// From an index, with a fourth entry of 1, to RAS.
using Transform = Eigen::Matrix<double, 3, 4>;

Transform transformOf(const float* x, const float* y, const float* z) {
  Transform transform;
  for (int n = 0; n < 4; ++n) transform.col(n) = Vec3(x[n], y[n], z[n]);
  return transform;
}

bool isUsable(const Transform& transform) {
  return transform.allFinite() && std::abs(transform.leftCols<3>().determinant()) > 0;
}

std::optional<Transform> qformOf(const nifti_1_header& header) {
  const auto& spacing = header.pixdim;
  // The library would take 1 mm for a spacing that is not positive.
  if (header.qform_code <= 0 || !(Eigen::Array3f::Map(&spacing[1]) > 0).all()) return std::nullopt;
  const mat44 matrix = nifti_quatern_to_mat44(header.quatern_b, header.quatern_c, header.quatern_d,
                                              header.qoffset_x, header.qoffset_y, header.qoffset_z,
                                              spacing[1], spacing[2], spacing[3], spacing[0]);
  const Transform transform = transformOf(matrix.m[0], matrix.m[1], matrix.m[2]);
  return isUsable(transform) ? std::optional(transform) : std::nullopt;
}

double millimetresPerUnit(const nifti_1_header& header) {
  const int unit = XYZT_TO_SPACE(header.xyzt_units);
  if (unit == NIFTI_UNITS_METER) return 1000;
  return unit == NIFTI_UNITS_MICRON ? 0.001 : 1;
}

void readGeometry(const nifti_1_header& header, VoxelFile& file) {
  const double scale = millimetresPerUnit(header);
  const std::optional<Transform> qform = qformOf(header);
  Transform transform = transformOf(header.srow_x, header.srow_y, header.srow_z);
  if (header.sform_code <= 0 || !isUsable(transform)) {
    if (!qform) {
      failWith(header.qform_code > 0 || header.sform_code > 0 ? BadGeometry : MissingGeometry, file.header,
               "qform, sform");
    }
    if (header.sform_code > 0) file.findings.push_back({.code = ScanFinding::Code::QformOverSform});
    transform = *qform;
  } else if (qform) {
    double distance = 0;
    for (const Vec3& corner : Grid{.size = file.size}.corners()) {
      distance = std::max(distance, scale * ((transform - *qform) * corner.homogeneous()).norm());
    }
    // Near a half turn, which every axial scan is in RAS, a quaternion of floats keeps only three digits.
    const double diagonal = scale * (transform.leftCols<3>() * file.size.cast<double>()).norm();
    if (distance > 0.05 + (0.001 * diagonal)) {
      file.findings.push_back({.code = ScanFinding::Code::SformOverQform, .numbers = {distance}});
    }
  }
  for (int n = 0; n < 3; ++n) file.steps.col(n) = scale * flipRas(transform.col(n));
  file.origin = scale * flipRas(transform.col(3));
}

VoxelType typeOf(const nifti_1_header& header, const std::filesystem::path& file) {
  using enum VoxelType;
  static const std::map<int, VoxelType> types = {
      {DT_INT8, Int8},     {DT_UINT8, UInt8}, {DT_INT16, Int16},   {DT_UINT16, UInt16}, {DT_INT32, Int32},
      {DT_UINT32, UInt32}, {DT_INT64, Int64}, {DT_UINT64, UInt64}, {DT_FLOAT32, Float}, {DT_FLOAT64, Double}};
  const auto found = types.find(header.datatype);
  if (found == types.end()) failWith(UnsupportedPixels, file, nifti_datatype_string(header.datatype));
  return found->second;
}

std::filesystem::path imageBeside(std::filesystem::path header) {
  if (lowerCaseName(header).ends_with(".gz")) header.replace_extension();
  header.replace_extension(header.extension() == ".HDR" ? ".IMG" : ".img");
  std::error_code ignored;
  return std::filesystem::exists(header, ignored) ? header : header.concat(".gz");
}

}  // namespace

VoxelFile readNiftiHeader(const std::filesystem::path& file) {
  constexpr int kHeaderBytes = sizeof(nifti_1_header);
  constexpr int kNifti2Bytes = 540;
  nifti_1_header header{};
  ByteStream(file, 0, isGzip(file)).read(writableBytesOf(std::span(&header, 1)));
  const bool swapped = header.sizeof_hdr != kHeaderBytes && header.sizeof_hdr != kNifti2Bytes;
  if (swapped) swap_nifti_header(&header, 1);
  if (header.sizeof_hdr == kNifti2Bytes) failWith(UnsupportedCodec, file, "NIfTI-2");
  if (header.sizeof_hdr != kHeaderBytes) failWith(Corrupt, file, "sizeof_hdr");
  // Analyze, the forerunner, does not say which side is the left.
  if (NIFTI_VERSION(header) == 0) failWith(MissingGeometry, file, "qform, sform");
  if (header.dim[0] < 1 || header.dim[0] > 7) failWith(Corrupt, file, "dim");
  const float firstVoxel = NIFTI_ONEFILE(header) ? kHeaderBytes + 4 : 0;
  if (std::isnan(header.vox_offset) || header.vox_offset < 0 || header.vox_offset > 1e12)
    failWith(Corrupt, file, "vox_offset");

  VoxelFile result{.header = file, .data = NIFTI_ONEFILE(header) ? file : imageBeside(file)};
  result.deflated = NIFTI_ONEFILE(header) ? isGzip(file) : result.data.extension() == ".gz";
  result.skip = static_cast<std::uint64_t>(std::max(header.vox_offset, firstVoxel));
  result.type = typeOf(header, file);
  result.bigEndian = swapped != (std::endian::native == std::endian::big);
  if (std::isfinite(header.scl_slope) && header.scl_slope != 0) {
    result.slope = header.scl_slope;
    result.intercept = std::isfinite(header.scl_inter) ? header.scl_inter : 0;
  }
  result.synthetic = std::string_view(header.descrip, sizeof header.descrip).starts_with(kSyntheticNifti);
  result.setSize({&header.dim[1], &header.dim[1] + header.dim[0]});
  readGeometry(header, result);
  return result;
}

}  // namespace endplate
