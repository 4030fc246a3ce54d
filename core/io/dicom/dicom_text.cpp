#include "core/io/dicom/dicom_text.h"

#include <algorithm>
#include <mutex>
#include <ranges>
#include <vector>

#include <dcmtk/dcmdata/dcspchrs.h>

namespace endplate {
namespace {

bool isPrintable(char letter) { return letter >= ' ' && letter <= '~'; }

void append(std::string& text, std::string_view separator, std::string_view part) {
  if (part.empty()) return;
  if (!text.empty()) text += separator;
  text += part;
}

}  // namespace

std::optional<std::string> decodeText(const std::string& value, const std::string& characterSet,
                                      bool isName) {
  if (std::ranges::all_of(value, isPrintable)) return value;
  static std::mutex tablesMutex;
  const std::scoped_lock lock(tablesMutex);
  DcmSpecificCharacterSet converter;
  OFString decoded;
  if (converter.selectCharacterSet(characterSet.c_str()).bad() ||
      converter.convertString(value.data(), value.size(), decoded, isName ? "\\^=" : "\\").bad()) {
    return std::nullopt;
  }
  std::string text(decoded.c_str(), decoded.size());
  std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
  return text;
}

std::string asciiOnly(const std::string& value) {
  std::string text;
  for (const char letter : value) text += isPrintable(letter) ? std::string(1, letter) : "\uFFFD";
  return text;
}

std::string readableName(const std::string& name) {
  std::string readable;
  for (const auto script : std::views::split(name, '=')) {
    std::vector<std::string> parts;
    for (const auto part : std::views::split(script, '^')) parts.emplace_back(part.begin(), part.end());
    parts.resize(5);
    std::string given;
    for (const int n : {3, 1, 2, 4}) append(given, " ", parts[n]);  // Prefix, given, middle, suffix.
    append(parts[0], ", ", given);
    append(readable, " / ", parts[0]);
  }
  return readable;
}

}  // namespace endplate
