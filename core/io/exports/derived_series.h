#pragma once

#include "core/io/dicom/dataset_writer.h"
#include "core/io/dicom/stack.h"

namespace endplate {

/// The patient, study and frame of reference of the scan's source images, which must still be there.
/// A scan that is not DICOM gets a new study with no patient.
DcmDataset studyOf(const Scan& scan);

/// A new series of that study, made now.
void putNewSeries(DcmItem& dataset, const Scan& scan, int number, const std::string& description);

/// The slice's class, instance and, in a multi-frame file, frame.
void putReference(DcmItem& item, const Slice& slice);

}  // namespace endplate
