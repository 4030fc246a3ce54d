#pragma once

#include <QStandardPaths>

#include "ui/text/wording.h"

namespace endplate {

/// Where both programs keep this user's reviews.
inline std::filesystem::path reviewFolder() {
  return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) / "endplate" /
         "reviews";
}

}  // namespace endplate
