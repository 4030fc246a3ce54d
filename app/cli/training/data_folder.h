#pragma once

#include <filesystem>
#include <vector>

namespace endplate {

/// One case of a data folder. A labelled case is a folder with `ct.*` or `dicom/` beside `vertebrae.*`.
/// An image file in a folder named `shapes` is a label map alone; any other is a scan alone.
struct DataCase {
  std::string name;              ///< Its path below the data folder, as one word.
  std::filesystem::path scan;    ///< Empty for a shape.
  std::filesystem::path labels;  ///< Empty for an unlabelled scan.
};

/// At any depth, ordered by name. Throws if there is none.
std::vector<DataCase> casesIn(const std::filesystem::path& folder);

}  // namespace endplate
