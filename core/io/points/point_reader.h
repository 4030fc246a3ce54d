#pragma once

#include <string_view>

#include "core/io/import.h"

namespace endplate {

/// Checks and collects what the reader of a format finds, and names the place of what is wrong.
class PointReader {
 public:
  PointReader(std::filesystem::path file, Grid scan) : file_(std::move(file)), scan_(std::move(scan)) {}

  /// The line or entry that is being read, from 1.
  void moveTo(std::size_t place) { place_ = static_cast<double>(place); }
  [[noreturn]] void refuse(Problem::Code code, std::string_view detail) const;

  /// With a decimal point or a decimal comma, but the same throughout the file.
  double number(std::string_view text);
  /// What to multiply by to get LPS, for "LPS" or "RAS".
  [[nodiscard]] Vec3 signsOf(std::string_view system) const;
  /// "L3", "Th7" or a VerSe number. Empty text and the names of guesses give none; so does any other
  /// text, such as Slicer's "F-1", if `mayBeFreeText`.
  [[nodiscard]] std::optional<Level> level(std::string_view text, bool mayBeFreeText) const;
  [[nodiscard]] Mat3 axes(const Vec3& left, const Vec3& superior) const;

  void add(const ImportedPoint& point);
  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] const Grid& scan() const { return scan_; }
  [[nodiscard]] const std::vector<ImportedPoint>& points() const { return points_; }

 private:
  std::filesystem::path file_;
  Grid scan_;
  double place_ = 0;
  char decimalMark_ = 0;
  std::vector<ImportedPoint> points_;
};

/// In lower case and without the space around it.
std::string normalised(std::string_view text);

void readJsonPoints(std::string_view text, PointReader& reader);
void readTablePoints(std::string_view text, PointReader& reader);

}  // namespace endplate
