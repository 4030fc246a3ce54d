#include <map>

#include "core/io/points/point_reader.h"

namespace endplate {

using enum Problem::Code;

namespace {

using Row = std::vector<std::string>;

/// Bounds the search for the header, below titles and comments.
constexpr std::size_t kLastHeaderLine = 100;

/// Splits text into rows as RFC 4180 does, with any line ends.
class Rows {
 public:
  Rows(std::string_view text, char separator) : text_(text), separator_(separator) {}

  std::optional<Row> next() {
    if (text_.empty()) return std::nullopt;
    line_ = nextLine_;
    Row row(1);
    bool quoted = false;
    while (!text_.empty()) {
      const char letter = take();
      if (letter == '\r' && text_.starts_with('\n')) continue;
      const bool endsLine = letter == '\n' || letter == '\r';
      nextLine_ += endsLine ? 1 : 0;
      if (letter == '"' && quoted && text_.starts_with('"')) {
        row.back() += take();
      } else if (letter == '"' && (quoted || row.back().find_last_not_of(' ') == std::string::npos)) {
        quoted = !quoted;
      } else if (!quoted && endsLine) {
        break;
      } else if (!quoted && letter == separator_) {
        row.emplace_back();
      } else {
        row.back() += letter;
      }
    }
    unclosed_ = quoted;
    return row;
  }

  /// Where the last row began, from 1.
  [[nodiscard]] std::size_t line() const { return line_; }
  [[nodiscard]] bool endedInsideQuotes() const { return unclosed_; }

 private:
  char take() {
    const char letter = text_.front();
    text_.remove_prefix(1);
    return letter;
  }

  std::string_view text_;
  char separator_;
  std::size_t line_ = 0;
  std::size_t nextLine_ = 1;
  bool unclosed_ = false;
};

using Triple = std::array<std::string, 3>;

Triple xyz(const std::string& prefix) { return {prefix + 'x', prefix + 'y', prefix + 'z'}; }

struct Header {
  std::multimap<std::string, std::size_t> columns;
  std::size_t width = 0;
  Triple position;
  std::string system = "LPS";
  bool fromSlicer = false;  ///< Its labels are free text.

  [[nodiscard]] bool has(const Triple& names) const {
    return std::ranges::all_of(names, [&](const std::string& name) { return columns.contains(name); });
  }
};

/// "Left X (mm)" is "left_x".
std::string columnName(const std::string& cell) {
  std::string name = normalised(cell.substr(0, cell.find_first_of("([")));
  std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
  return name.ends_with("_mm") ? name.substr(0, name.size() - 3) : name;
}

/// Slicer's .fcsv gives its settings as "# name = value".
std::optional<std::string> settingOf(const std::string& cell, std::string_view name) {
  const std::size_t equals = cell.find('=');
  if (!cell.starts_with('#') || equals == std::string::npos || normalised(cell.substr(1, equals - 1)) != name)
    return std::nullopt;
  return normalised(cell.substr(equals + 1));
}

std::optional<Header> findHeader(Rows& rows) {
  Header header;
  std::string statedSystem = "RAS";  // What an .fcsv is in unless it says otherwise.
  while (std::optional<Row> row = rows.next()) {
    if (rows.line() > kLastHeaderLine) break;
    if (const auto system = settingOf(row->front(), "coordinatesystem")) {
      statedSystem = *system == "1" ? "LPS" : *system;
      if (*system == "0") statedSystem = "RAS";
    }
    const auto firstColumn = settingOf(row->front(), "columns");
    if (firstColumn) row->front() = *firstColumn;
    header = {.width = row->size()};
    for (std::size_t n = 0; n < row->size(); ++n) header.columns.emplace(columnName((*row)[n]), n);
    for (const Triple& position : {xyz(""), xyz("centroid_"), Triple{"l", "p", "s"}, Triple{"r", "a", "s"}}) {
      if (!header.has(position)) continue;
      header.position = position;
      header.fromSlicer = firstColumn || position[2] == "s";
      if (position[0] == "r") header.system = "RAS";
      if (firstColumn) header.system = statedSystem;
      return header;
    }
  }
  return std::nullopt;
}

ImportedPoint pointOf(const Row& row, const Header& header, PointReader& reader) {
  const auto cell = [&](const std::string& name) {
    if (header.columns.count(name) > 1) reader.refuse(UnknownFormat, "two columns are called " + name);
    const auto column = header.columns.find(name);
    return column != header.columns.end() && column->second < row.size() ? normalised(row[column->second])
                                                                         : "";
  };
  const std::string system = cell("coordinate_system");
  if (system.empty() && header.columns.contains("coordinate_system"))
    reader.refuse(MissingField, "coordinate_system");
  const Vec3 signs = reader.signsOf(system.empty() ? header.system : system);
  const auto vector = [&](const Triple& names) {
    Vec3 values;
    for (int n = 0; n < 3; ++n) {
      if (cell(names.at(n)).empty()) reader.refuse(MissingField, names.at(n));
      values[n] = signs[n] * reader.number(cell(names.at(n)));
    }
    return values;
  };
  const auto isGiven = [&](const Triple& names) {
    return std::ranges::any_of(names, [&](const std::string& name) { return !cell(name).empty(); });
  };

  ImportedPoint point{.centroid = vector(header.position)};
  // Whoever types a level into the row of a guess means it.
  for (const char* name : {"level", "vertebra", "name", "label"}) {
    if (!point.level)
      point.level = reader.level(cell(name), header.fromSlicer || name == std::string_view("name"));
  }
  if (isGiven(xyz("canal_"))) point.canalCentre = vector(xyz("canal_"));
  if (isGiven(xyz("left_")) || isGiven(xyz("superior_")))
    point.axes = reader.axes(vector(xyz("left_")), vector(xyz("superior_")));
  return point;
}

void readRows(Rows& rows, const Header& header, PointReader& reader) {
  const auto isBlank = [](const std::string& cell) { return normalised(cell).empty(); };
  while (std::optional<Row> row = rows.next()) {
    reader.moveTo(rows.line());
    if (rows.endedInsideQuotes()) reader.refuse(MissingField, "\"");
    while (!row->empty() && isBlank(row->back())) row->pop_back();
    if (row->empty() || row->front().starts_with('#')) continue;
    // Decimal commas between commas would shift every value. Slicer writes more cells than it names.
    if (row->size() > header.width && !header.fromSlicer) reader.refuse(TooManyCells, "");
    const auto defined = header.columns.find("defined");
    if (defined != header.columns.end() && defined->second < row->size() && (*row)[defined->second] == "0")
      continue;
    reader.add(pointOf(*row, header, reader));
  }
}

}  // namespace

void readTablePoints(std::string_view text, PointReader& reader) {
  for (const char separator : {',', ';', '\t', '|'}) {
    Rows rows(text, separator);
    if (const std::optional<Header> header = findHeader(rows)) {
      readRows(rows, *header, reader);
      return;
    }
  }
  reader.refuse(NoCoordinateColumns, "");
}

}  // namespace endplate
