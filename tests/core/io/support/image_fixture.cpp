#include "tests/core/io/support/image_fixture.h"

namespace endplate::test {
namespace {

std::string listed(const Vec3& vector, const char* separator) {
  QStringList parts;
  for (const double value : vector) parts << QString::number(value, 'g', 12);
  return parts.join(separator).toStdString();
}

}  // namespace

std::string ImageFixture::niftiHeader() const {
  std::string header(352, '\0');
  poke<std::int32_t>(header, 0, {348});
  const Eigen::Vector3<short> lengths = size.cast<short>();
  poke<short>(header, kDim, {3, lengths.x(), lengths.y(), lengths.z(), 1, 1, 1, 1});
  poke<short>(header, kDatatype, {4, 16});
  const Eigen::Vector3f spacing = steps.colwise().norm().cast<float>();
  poke<float>(header, kPixdim, {1, spacing.x(), spacing.y(), spacing.z()});
  poke<float>(header, kVoxOffset, {352});
  poke<short>(header, kFormCodes, {0, 1});
  for (std::size_t row = 0; row < 3; ++row) {
    Eigen::Vector4d values;
    values << steps.row(static_cast<int>(row)).transpose(), origin[static_cast<int>(row)];
    const Eigen::Vector4f ras = (values * (row < 2 ? -1 : 1)).cast<float>();
    poke<float>(header, kSrow + (16 * row), {ras[0], ras[1], ras[2], ras[3]});
  }
  poke<char>(header, kMagic, {'n', '+', '1'});
  return header;
}

std::string ImageFixture::nrrdHeader(const std::string& space) const {
  const Vec3 signs(space.starts_with("left") ? 1 : -1, space.find("posterior") != std::string::npos ? 1 : -1,
                   1);
  const auto vector = [&](const Vec3& lps) { return " (" + listed(lps.cwiseProduct(signs), ",") + ')'; };
  return "NRRD0004\ntype: short\ndimension: 3\nspace: " + space +
         "\nsizes: " + listed(size.cast<double>(), " ") + "\nspace directions:" + vector(steps.col(0)) +
         vector(steps.col(1)) + vector(steps.col(2)) +
         "\nendian: little\nencoding: raw\nspace origin:" + vector(origin) + "\n\n";
}

std::string ImageFixture::metaHeader() const {
  const auto axis = [&](int n) { return ' ' + listed(steps.col(n).normalized(), " "); };
  return "ObjectType = Image\nNDims = 3\nBinaryData = True\nBinaryDataByteOrderMSB = False\nCompressedData = "
         "False\n"
         "TransformMatrix =" +
         axis(0) + axis(1) + axis(2) + "\nOffset = " + listed(origin, " ") +
         "\nElementSpacing = " + listed(steps.colwise().norm(), " ") +
         "\nDimSize = " + listed(size.cast<double>(), " ") +
         "\nElementType = MET_SHORT\nElementDataFile = LOCAL\n";
}

std::string gzipped(const std::string& bytes) {
  const Folder folder;
  runTool("gzip", {writeFile(folder / "data", bytes)});
  return readFile(folder / "data.gz");
}

}  // namespace endplate::test
