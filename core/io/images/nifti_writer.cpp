#include <utility>

#include <nifti1_io.h>

#include "core/io/files/gzip.h"
#include "core/io/files/input_file.h"
#include "core/io/image_files.h"
#include "core/io/images/nifti.h"

namespace endplate {
namespace {

struct FileStart {
  nifti_1_header header;
  std::array<char, 4> noExtensions;
};

void setGeometry(const Grid& grid, nifti_1_header& header) {
  mat44 matrix{};
  for (int column = 0; column < 4; ++column) {
    const Vec3 ras = flipRas(column < 3 ? Vec3(grid.steps().col(column)) : grid.origin);
    for (int row = 0; row < 3; ++row) matrix.m[row][column] = static_cast<float>(ras[row]);
  }
  std::ranges::copy(matrix.m[0], header.srow_x);
  std::ranges::copy(matrix.m[1], header.srow_y);
  std::ranges::copy(matrix.m[2], header.srow_z);
  std::ranges::fill(header.pixdim, 1.0F);
  nifti_mat44_to_quatern(matrix, &header.quatern_b, &header.quatern_c, &header.quatern_d, &header.qoffset_x,
                         &header.qoffset_y, &header.qoffset_z, &header.pixdim[1], &header.pixdim[2],
                         &header.pixdim[3], &header.pixdim[0]);
  header.qform_code = header.sform_code = NIFTI_XFORM_SCANNER_ANAT;
  header.xyzt_units = NIFTI_UNITS_MM;
  std::ranges::fill(header.dim, 1);
  header.dim[0] = 3;
  for (int n = 0; n < 3; ++n) header.dim[n + 1] = static_cast<short>(grid.size[n]);
}

/// `slices(first, count)` gives their voxels, which need only last until it is called again.
template <class T>
void write(const Grid& grid, const std::function<std::span<const T>(int, int)>& slices,
           std::string_view description, const StagedFile& file, const Work& work) {
  constexpr int kSlicesAtOnce = 64;
  constexpr bool kLabels = std::is_same_v<T, std::uint8_t>;
  FileStart start{};
  nifti_1_header& header = start.header;
  header.sizeof_hdr = sizeof header;
  header.vox_offset = sizeof start;
  std::ranges::copy("n+1", header.magic);
  std::ranges::copy(description, header.descrip);
  header.datatype = std::is_same_v<T, float> ? DT_FLOAT32 : DT_INT16;
  if (kLabels) header.datatype = DT_UINT8;
  header.bitpix = 8 * sizeof(T);
  header.scl_slope = 1;
  setGeometry(grid, header);

  const auto produce = [&](const ByteSink& sink) {
    sink(bytesOf(std::span(&start, 1)));
    for (int k = 0; k < grid.size.z(); k += kSlicesAtOnce) {
      work.report(static_cast<double>(k) / grid.size.z());
      sink(bytesOf(slices(k, std::min(kSlicesAtOnce, grid.size.z() - k))));
    }
  };
  OutputFile output(file);
  const ByteSink store = [&](auto bytes) { output.write(bytes); };
  if (lowerCaseName(file.target).ends_with(".gz")) {
    gzip(produce, kLabels ? Content::Runs : Content::Mixed, store);
  } else {
    produce(store);
  }
  output.close();
}

template <class T>
void write(const Image<T>& image, std::string_view description, const StagedFile& file, const Work& work) {
  const auto slices = [&](int first, int count) {
    return std::span(&image(0, 0, first), image.grid().offset(0, 0, count));
  };
  write<T>(image.grid(), slices, description, file, work);
}

}  // namespace

void writeNifti(const LabelImage& labels, const StagedFile& file, const Work& work) {
  write(labels, "", file, work);
}

void writeNifti(const Spine& spine, const Grid& grid, const StagedFile& file, const Work& work) {
  LabelImage slab;
  const auto slices = [&](int first, int count) {
    slab = {};  // So that the next one gets its memory.
    slab = mergeMasks(spine, grid.part({0, 0, first}, {grid.size.x(), grid.size.y(), count}));
    return std::as_const(slab).voxels();
  };
  write<std::uint8_t>(grid, slices, "", file, work);
}

void writeNifti(const Volume& volume, bool synthetic, const StagedFile& file, const Work& work) {
  std::visit([&](const auto& image) { write(image, synthetic ? kSyntheticNifti : "", file, work); },
             volume.image);
}

void writeNifti(const LabelImage& labels, const std::filesystem::path& file, IfExists ifExists,
                const Work& work) {
  StagedFiles staged(ifExists);
  writeNifti(labels, staged.add(file), work);
  staged.commit();
}

void writeNifti(const Volume& volume, const std::filesystem::path& file, IfExists ifExists,
                const Work& work) {
  StagedFiles staged(ifExists);
  writeNifti(volume, false, staged.add(file), work);
  staged.commit();
}

void writeNifti(const Scan& scan, const std::filesystem::path& file, IfExists ifExists, const Work& work) {
  StagedFiles staged(ifExists);
  writeNifti(scan.volume, scan.info.synthetic, staged.add(file), work);
  staged.commit();
}

}  // namespace endplate
