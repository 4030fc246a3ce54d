#pragma once

#include "core/io/image_files.h"

namespace endplate {

struct SyntheticSeries {
  std::string patientName = "Phantom^Synthetic";  ///< In DICOM's form, "Family^Given".
  std::string description;
};

/// Writes one CT file per slice, marked so that loading them sets ScanInfo::synthetic. Floats are rounded.
/// The identifiers follow from the content, so the same volume is always the same scan. Creates `folder`.
void writeDicomSeries(const Volume& volume, const std::filesystem::path& folder,
                      const SyntheticSeries& series, IfExists ifExists = IfExists::Refuse,
                      const Work& work = {});

}  // namespace endplate
