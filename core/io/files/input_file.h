#pragma once

#include <fstream>
#include <span>

#include "core/io/problem.h"

namespace endplate {

/// A regular file whose failures are IoErrors that name it.
class InputFile {
 public:
  explicit InputFile(const std::filesystem::path& path);

  [[nodiscard]] std::uint64_t size() const { return size_; }
  /// Throws Truncated unless the file is at least this long.
  void require(double bytes) const;
  void read(std::uint64_t offset, std::span<std::uint8_t> bytes);
  /// The first bytes, or all of a shorter file.
  std::string head(std::size_t count);

 private:
  std::filesystem::path path_;
  std::uint64_t size_ = 0;
  std::filebuf file_;
};

/// The name in lower case, for telling formats apart.
std::string lowerCaseName(const std::filesystem::path& path);
std::string lowerCase(std::string text);
std::string utf8Of(const std::filesystem::path& path);

template <class T>
std::span<const std::uint8_t> bytesOf(std::span<T> values) {
  return {reinterpret_cast<const std::uint8_t*>(values.data()), values.size_bytes()};
}

inline std::span<const std::uint8_t> bytesOf(std::string_view text) { return bytesOf(std::span(text)); }

template <class T>
std::span<std::uint8_t> writableBytesOf(std::span<T> values) {
  return {reinterpret_cast<std::uint8_t*>(values.data()), values.size_bytes()};
}

}  // namespace endplate
