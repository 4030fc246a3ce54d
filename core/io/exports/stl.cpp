#include <cstring>

#include "core/io/exports/writers.h"
#include "core/io/files/input_file.h"

namespace endplate {

void writeStl(std::span<const std::shared_ptr<const Mesh>> meshes, bool synthetic, const StagedFile& file) {
  constexpr std::size_t kHeaderBytes = 80;
  constexpr std::size_t kTriangleBytes = 50;
  // 3D Slicer looks for SPACE in the header; without it, it may take the points for RAS.
  std::string header = synthetic ? "Endplate, synthetic, mm, SPACE=LPS" : "Endplate, mm, SPACE=LPS";
  header.resize(kHeaderBytes, ' ');
  std::uint32_t count = 0;
  for (const auto& mesh : meshes) count += mesh ? mesh->triangles.size() : 0;

  OutputFile output(file);
  output.write(bytesOf(header));
  output.write(bytesOf(std::span(&count, 1)));
  for (const auto& mesh : meshes) {
    if (!mesh) continue;
    std::vector<std::uint8_t> bytes(mesh->triangles.size() * kTriangleBytes);
    for (std::size_t n = 0; n < mesh->triangles.size(); ++n) {
      Eigen::Matrix<float, 3, 4> facet;  // The normal, then the corners.
      for (int corner = 0; corner < 3; ++corner) {
        facet.col(corner + 1) = Eigen::Vector3f::Map(mesh->points[mesh->triangles[n][corner]].data());
      }
      facet.col(0) = (facet.col(2) - facet.col(1)).cross(facet.col(3) - facet.col(1)).normalized();
      std::memcpy(&bytes[n * kTriangleBytes], facet.data(), sizeof facet);
    }
    output.write(bytes);
  }
  output.close();
}

}  // namespace endplate
