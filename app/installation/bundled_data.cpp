#include "app/installation/bundled_data.h"

#include <cstdlib>
#include <filesystem>

namespace endplate {

void useBundledData() {
#ifdef __linux__
  std::error_code error;
  const std::filesystem::path data =
      std::filesystem::read_symlink("/proc/self/exe", error).parent_path().parent_path() /
      "share/endplate/runtime";
  if (error || !std::filesystem::exists(data, error)) return;
  // NOLINTBEGIN(concurrency-mt-unsafe): there is one thread so far
  setenv("DCMDICTPATH", (data / "dcmtk/dicom.dic").c_str(), 1);
  setenv("DCMICONVPATH", (data / "dcmtk").c_str(), 1);
  setenv("FONTCONFIG_FILE", (data / "fonts.conf").c_str(), 0);
  setenv("XKB_CONFIG_ROOT", (data / "xkb").c_str(), 0);
  // These belong to the system, and the bundled libraries only have to find them.
  setenv("XLOCALEDIR", "/usr/share/X11/locale", 0);
  setenv("__EGL_VENDOR_LIBRARY_DIRS", "/etc/glvnd/egl_vendor.d:/usr/share/glvnd/egl_vendor.d", 0);
  // NOLINTEND(concurrency-mt-unsafe)
#endif
}

}  // namespace endplate
