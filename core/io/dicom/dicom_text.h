#pragma once

#include <optional>
#include <string>

namespace endplate {

/// UTF-8 from a value in a Specific Character Set, with control characters as spaces.
std::optional<std::string> decodeText(const std::string& value, const std::string& characterSet, bool isName);

/// Printable ASCII, with a replacement character for every other byte.
std::string asciiOnly(const std::string& value);

/// "Yamada^Tarou=山田^太郎" becomes "Yamada, Tarou / 山田, 太郎".
std::string readableName(const std::string& name);

}  // namespace endplate
