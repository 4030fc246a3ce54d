#pragma once

#include <QTest>
#include <filesystem>

namespace endplate::test {

/// The folder of real scans beside the checkout. It is not part of the repository.
inline std::filesystem::path realScans() {
  return std::filesystem::path(ENDPLATE_SOURCE_DIR).parent_path() / "shared" / "data";
}

}  // namespace endplate::test

#define SKIP_WITHOUT_REAL_SCANS()                            \
  if (!std::filesystem::exists(endplate::test::realScans())) \
  QSKIP("The real scans in ../shared/data are absent")
