#include "core/io/exports/derived_series.h"

#include <dcmtk/dcmdata/dcvrda.h>
#include <dcmtk/dcmdata/dcvrtm.h>

namespace endplate {

DcmDataset studyOf(const Scan& scan) {
  prepareToolkit();
  DcmDataset study;
  if (scan.info.dicom) {
    const DicomFile& file = *scan.info.dicom->slices[0].file;
    const ParsedFile source = parseDicom(file.path);
    // Another stick may be in the same drive by now, with another patient under the same name.
    if (!source.content || textOf(*source.content->getDataset(), DCM_SOPInstanceUID) != file.instanceUid ||
        textOf(*source.content->getDataset(), DCM_PatientID) != file.patientId) {
      fail(Problem::Code::SourceChanged, file.path);
    }
    // Copied as they are, in their own character set; all text that Endplate adds is ASCII.
    for (const DcmTagKey& tag :
         {DCM_SpecificCharacterSet, DCM_PatientName, DCM_PatientID, DCM_IssuerOfPatientID,
          DCM_PatientBirthDate, DCM_PatientSex, DCM_PatientAge, DCM_QualityControlSubject,
          DCM_StudyInstanceUID, DCM_StudyDate, DCM_StudyTime, DCM_StudyID, DCM_StudyDescription,
          DCM_AccessionNumber, DCM_ReferringPhysicianName, DCM_FrameOfReferenceUID,
          DCM_PositionReferenceIndicator, DCM_PatientPosition}) {
      if (const std::string value = textOf(*source.content->getDataset(), tag); !value.empty())
        put(study, tag, value);
    }
  }
  for (const DcmTagKey& tag : {DCM_StudyInstanceUID, DCM_FrameOfReferenceUID}) {
    if (!study.tagExists(tag)) put(study, tag, uidOf(scan.identity + keywordOf(tag)));
  }
  return study;
}

void putNewSeries(DcmItem& dataset, const Scan& scan, int number, const std::string& description) {
  OFString date;
  OFString time;
  DcmDate::getCurrentDate(date);
  DcmTime::getCurrentTime(time);
  put(dataset, DCM_SeriesInstanceUID, newUid());
  put(dataset, DCM_SeriesNumber, std::to_string(number));
  put(dataset, DCM_SeriesDescription,
      description + (scan.info.synthetic ? " (Endplate, synthetic)" : " (Endplate, research)"));
  put(dataset, DCM_ContentDate, date.c_str());
  put(dataset, DCM_ContentTime, time.c_str());
  const bool lossy =
      std::ranges::count(scan.findings, ScanFinding::Code::LossyCompression, &ScanFinding::code) > 0;
  put(dataset, DCM_LossyImageCompression, lossy ? "01" : "00");
}

void putReference(DcmItem& item, const Slice& slice) {
  put(item, DCM_ReferencedSOPClassUID, slice.file->classUid);
  put(item, DCM_ReferencedSOPInstanceUID, slice.file->instanceUid);
  if (slice.file->frames.size() > 1)
    put(item, DCM_ReferencedFrameNumber, std::to_string(slice.frame->index + 1));
}

}  // namespace endplate
