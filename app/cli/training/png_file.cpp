#include "app/cli/training/png_file.h"

#include <png.h>

namespace endplate {

void writePng(const Picture& picture, const std::filesystem::path& file) {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(picture.width),
                  .height = static_cast<png_uint_32>(picture.height),
                  .format = PNG_FORMAT_RGB};
  if (png_image_write_to_file(&image, file.string().c_str(), 0, picture.pixels.data(), 0, nullptr) == 0) {
    throw std::runtime_error(file.string() + ": " + image.message);
  }
}

}  // namespace endplate
