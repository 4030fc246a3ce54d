#pragma once

#include <optional>
#include <vector>

#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcfilefo.h>
#include <dcmtk/dcmdata/dcuid.h>

#include "core/io/problem.h"

namespace endplate {

/// Sets DCMTK's global options, once.
void prepareToolkit();

struct ParsedFile {
  std::unique_ptr<DcmFileFormat> content;  ///< Null if the file is not DICOM. Long values stay on disk.
  std::optional<Problem> damage;
};

ParsedFile parseDicom(const std::filesystem::path& path);

/// The whole value without its padding; empty if there is none.
std::string textOf(DcmItem& item, const DcmTagKey& tag);
/// Decimal or integer strings, whatever the locale. What is no number becomes NaN.
std::vector<double> numbersOf(DcmItem& item, const DcmTagKey& tag);
/// An integer of any value representation.
std::optional<int> integerOf(DcmItem& item, const DcmTagKey& tag);
/// The first item of a sequence, or null.
DcmItem* itemOf(DcmItem* parent, const DcmTagKey& sequence);
std::string keywordOf(const DcmTagKey& tag);
/// The name of a SOP class or transfer syntax, or the UID if it has none.
std::string nameOfUid(const std::string& uid);

}  // namespace endplate
