#include "core/io/points/point_reader.h"

#include <charconv>

#include "core/io/dicom/dicom_text.h"
#include "core/io/files/input_file.h"
#include "core/spine/spine.h"

namespace endplate {

using enum Problem::Code;

namespace {

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = text.find(from, done)) != std::string::npos; done = at + from.size()) {
    result.append(text, done, at - done).append(to);
  }
  text = result.append(text, done);
}

/// Everything that matters in these files is ASCII, so of UTF-16 the low bytes are enough.
std::string withoutByteOrderMark(std::string bytes) {
  if (bytes.starts_with("\xef\xbb\xbf")) return bytes.substr(3);
  const bool lowFirst = bytes.starts_with("\xff\xfe");
  if (!lowFirst && !bytes.starts_with("\xfe\xff")) return bytes;
  std::string text;
  for (std::size_t n = 2; n + 1 < bytes.size(); n += 2)
    text += bytes[lowFirst ? n + 1 : n] == 0 ? bytes[lowFirst ? n : n + 1] : '?';
  return text;
}

}  // namespace

std::string normalised(std::string_view text) {
  std::string plain = lowerCase(std::string(text));
  replaceAll(plain, "\u00a0", " ");
  replaceAll(plain, "\u2212", "-");
  constexpr std::string_view kSpace = " \t\r\n";
  plain.erase(plain.find_last_not_of(kSpace) + 1);
  return plain.erase(0, plain.find_first_not_of(kSpace));
}

void PointReader::refuse(Problem::Code code, std::string_view detail) const {
  constexpr std::size_t kLongestQuote = 80;
  failWith(code, file_, asciiOnly(std::string(detail.substr(0, kLongestQuote))), place_);
}

double PointReader::number(std::string_view text) {
  std::string digits = normalised(text);
  if (digits.starts_with('+')) digits.erase(0, 1);
  if (const std::size_t mark = digits.find_last_of(".,"); mark != std::string::npos) {
    const char decimalMark = digits[mark];
    if (decimalMark_ != 0 && decimalMark_ != decimalMark) refuse(AmbiguousNumber, text);
    decimalMark_ = decimalMark;
    std::erase(digits, decimalMark == '.' ? ',' : '.');  // Between thousands.
    std::ranges::replace(digits, ',', '.');
  }
  double value = 0;
  const char* end = std::to_address(digits.end());
  const auto result = std::from_chars(digits.data(), end, value);
  if (result.ec != std::errc() || result.ptr != end || !std::isfinite(value)) refuse(BadValue, text);
  return value;
}

Vec3 PointReader::signsOf(std::string_view system) const {
  const std::string name = normalised(system);
  if (name != "lps" && name != "ras") refuse(BadValue, system);
  return name == "lps" ? Vec3(1, 1, 1) : Vec3(-1, -1, 1);
}

std::optional<Level> PointReader::level(std::string_view text, bool mayBeFreeText) const {
  std::string name = normalised(text);
  if (name.empty() || name.starts_with("vertebra-")) return std::nullopt;
  if (name.starts_with("th")) name.erase(1, 1);
  if (const std::optional<Level> named = levelOfName(name)) return named;
  // Free text that is a number may as well count the points as name a level.
  if (mayBeFreeText) return std::nullopt;
  int label = 0;
  const auto result = std::from_chars(name.data(), std::to_address(name.end()), label);
  const std::string_view rest = result.ptr;
  const bool whole = rest.empty() || rest == ".0" || rest == ",0";
  if (!whole || (!levelOfLabel(label) && label < kFirstGuessLabel)) refuse(BadValue, text);
  return levelOfLabel(label);
}

Mat3 PointReader::axes(const Vec3& left, const Vec3& superior) const {
  constexpr double kMostSkewDegrees = 20;
  const auto isDirection = [](const Vec3& axis) { return axis.norm() > 1e-6 && axis.norm() < 1e6; };
  if (!isDirection(left) || !isDirection(superior) ||
      std::abs(degreesBetween(left, superior) - 90) > kMostSkewDegrees) {
    refuse(BadValue, "left, superior");
  }
  return axesFrom(left, superior);
}

void PointReader::add(const ImportedPoint& point) {
  constexpr double kFarthestCanal = 100;
  if (std::ssize(points_) == kMaxImportedPoints) fail(TooManyPoints, file_, {kMaxImportedPoints});
  if (!point.centroid.allFinite() || !scan_.contains(point.centroid)) refuse(PointOutsideScan, "");
  if (point.level && std::ranges::count(points_, point.level, &ImportedPoint::level) > 0) {
    refuse(RepeatedLevel, nameOf(*point.level));
  }
  points_.push_back(point);
  // Someone has moved the centroid alone.
  if (point.canalCentre && !((*point.canalCentre - point.centroid).norm() < kFarthestCanal))
    points_.back().canalCentre.reset();
}

std::vector<ImportedPoint> importPoints(const std::filesystem::path& file, const Grid& scan) {
  InputFile input(file);
  if (input.size() > kMaxPointFileBytes) fail(FileTooLong, file, {kMaxPointFileBytes});
  const std::string text = withoutByteOrderMark(input.head(kMaxPointFileBytes));
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  if (start == std::string::npos) fail(NoPoints, file);

  PointReader reader(file, scan);
  (text[start] == '{' || text[start] == '[' || text[start] == '/' ? readJsonPoints : readTablePoints)(text,
                                                                                                      reader);
  std::vector<ImportedPoint> points = reader.points();
  if (points.empty()) fail(NoPoints, file);
  if (std::ranges::all_of(points, [](const ImportedPoint& point) { return point.level.has_value(); })) {
    std::ranges::sort(points, {}, [](const ImportedPoint& point) { return rank(*point.level); });
  }
  return points;
}

}  // namespace endplate
