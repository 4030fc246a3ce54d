#include "core/io/files/input_file.h"

#include <algorithm>
#include <cerrno>

namespace endplate {

using enum Problem::Code;

InputFile::InputFile(const std::filesystem::path& path) : path_(path) {
  // Asking for the size first also keeps pipes and devices from being opened.
  std::error_code error;
  size_ = std::filesystem::file_size(path, error);
  if (error == std::errc::no_such_file_or_directory) fail(NotFound, path);
  if (error) failWith(Unreadable, path, error.message());
  file_.pubsetbuf(nullptr, 0);
  if (file_.open(path, std::ios::in | std::ios::binary) == nullptr) {
    failWith(Unreadable, path, std::generic_category().message(errno));
  }
}

void InputFile::require(double bytes) const {
  if (bytes > static_cast<double>(size_)) fail(Truncated, path_, {bytes, static_cast<double>(size_)});
}

void InputFile::read(std::uint64_t offset, std::span<std::uint8_t> bytes) {
  require(static_cast<double>(offset) + static_cast<double>(bytes.size()));
  try {
    file_.pubseekpos(static_cast<std::streamoff>(offset));
    if (file_.sgetn(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)) != std::ssize(bytes)) {
      fail(Truncated, path_);
    }
  } catch (const std::ios::failure& failure) {
    failWith(Unreadable, path_, failure.code().message());
  }
}

std::string InputFile::head(std::size_t count) {
  std::string bytes(std::min<std::uint64_t>(count, size_), '\0');
  read(0, writableBytesOf(std::span(bytes)));
  return bytes;
}

std::string lowerCase(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return text;
}

std::string utf8Of(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string lowerCaseName(const std::filesystem::path& path) { return lowerCase(utf8Of(path.filename())); }

}  // namespace endplate
