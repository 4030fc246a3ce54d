#include "core/io/exports/derived_series.h"
#include "core/io/exports/writers.h"
#include "core/io/files/input_file.h"

namespace endplate {

void writeDicomReport(const Results& results, const StagedFile& file) {
  constexpr int kSeriesNumber = 8999;
  DcmFileFormat content;
  DcmDataset& data = *content.getDataset();
  data = studyOf(results.scan);
  putNewSeries(data, results.scan, kSeriesNumber, "Report");
  putEquipmentAndBlanks(data);
  for (const DcmTagKey& ofImagesOnly : {DCM_PatientPosition, DCM_FrameOfReferenceUID,
                                        DCM_PositionReferenceIndicator, DCM_LossyImageCompression}) {
    data.findAndDeleteElement(ofImagesOnly);
  }
  put(data, DCM_SOPClassUID, UID_EncapsulatedPDFStorage);
  put(data, DCM_SOPInstanceUID, newUid());
  put(data, DCM_Modality, "DOC");
  put(data, DCM_ConversionType, "WSD");
  put(data, DCM_InstanceNumber, "1");
  put(data, DCM_BurnedInAnnotation, "YES");
  put(data, DCM_DocumentTitle, "Endplate report (research use only)");
  data.insertEmptyElement(DCM_AcquisitionDateTime);
  data.insertEmptyElement(DCM_ConceptNameCodeSequence);
  put(data, DCM_MIMETypeOfEncapsulatedDocument, "application/pdf");
  put(data, DCM_EncapsulatedDocumentLength, std::to_string(results.reportPdf.size()));
  data.putAndInsertUint8Array(DCM_EncapsulatedDocument, bytesOf(results.reportPdf).data(),
                              results.reportPdf.size());
  writeDataset(content, file);
}

}  // namespace endplate
