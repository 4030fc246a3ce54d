#pragma once

#include <filesystem>
#include <vector>

#include "core/volume/image.h"

namespace endplate {

/// One case of a data folder; docs/models.md lists the layouts.
struct DataCase {
  std::string name;              ///< One word.
  std::filesystem::path scan;    ///< Empty for a shape.
  std::filesystem::path labels;  ///< Empty for an unlabelled scan.
  bool verseNumbers = true;      ///< Otherwise the labels rise from head to foot in any steps, and end at L5.

  /// In VerSe numbers.
  [[nodiscard]] LabelImage readLabels() const;
};

/// At any depth, ordered by name. Throws if there is none.
std::vector<DataCase> casesIn(const std::filesystem::path& folder);

}  // namespace endplate
