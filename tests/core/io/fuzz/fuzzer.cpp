#include <cstdint>

#include "tests/core/io/fuzz/read_anything.h"

// NOLINTNEXTLINE(readability-identifier-naming, misc-use-internal-linkage): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::filesystem::create_directory("fuzz-scratch");
  endplate::test::readAnything({reinterpret_cast<const char*>(data), size}, "fuzz-scratch");
  return 0;
}
