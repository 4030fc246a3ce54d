#pragma once

#include <span>

#include <dcmtk/dcmdata/dcdatset.h>

#include "core/io/dicom/toolkit.h"
#include "core/io/files/staged_files.h"
#include "core/volume/volume.h"

namespace endplate {

void put(DcmItem& item, const DcmTagKey& tag, const std::string& value);
/// Decimal strings, whatever the locale.
void putNumbers(DcmItem& item, const DcmTagKey& tag, std::initializer_list<double> numbers);
void putPosition(DcmItem& item, const Vec3& position);
void putOrientation(DcmItem& item, const Grid& grid);
/// Pixel spacing, slice thickness and slice spacing.
void putSpacing(DcmItem& item, const Grid& grid);
/// Replaces the pixels with one fragment of compressed data.
void putFragment(DcmDataset& data, E_TransferSyntax syntax, std::string bytes);
DcmItem& addItem(DcmItem& parent, const DcmTagKey& sequence);
DcmItem& addCode(DcmItem& parent, const DcmTagKey& sequence, const std::string& value,
                 const std::string& scheme, const std::string& meaning);

/// The same UID for the same seed.
std::string uidOf(const std::string& seed);
std::string newUid();

/// Endplate as the equipment, and as empty values what an image must have but the dataset lacks.
void putEquipmentAndBlanks(DcmItem& dataset);

void writeDataset(DcmFileFormat& content, const StagedFile& file,
                  E_TransferSyntax syntax = EXS_LittleEndianExplicit);

/// Writes slice `k` as a CT image. `series` holds the patient, study, series and image type.
void writeCtSlice(const Volume& volume, int k, const DcmDataset& series, const StagedFile& file);

}  // namespace endplate
