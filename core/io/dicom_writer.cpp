#include "core/io/dicom_writer.h"

#include <atomic>

#include "core/execution/parallel.h"
#include "core/io/dicom/dataset_writer.h"
#include "core/io/dicom/dicom_file.h"
#include "core/io/dicom/slice_names.h"
#include "core/io/files/digest.h"

namespace endplate {

void writeDicomSeries(const Volume& volume, const std::filesystem::path& folder,
                      const SyntheticSeries& series, IfExists ifExists, const Work& work) {
  StagedFiles staged(ifExists);
  staged.supersede(folder, isSliceFileName);
  std::vector<std::pair<int, StagedFile>> files;
  for (int k = 0; k < volume.grid().size.z(); ++k) {
    const auto covers = [k](const SliceGap& gap) { return k >= gap.first && k < gap.first + gap.count; };
    if (std::ranges::none_of(volume.gaps, covers))
      files.emplace_back(k, staged.add(folder / sliceFileName(k)));
  }

  prepareToolkit();
  const std::string seed = hexOf(digestOf(volume)) + series.patientName + series.description;
  DcmDataset data;
  put(data, DCM_SpecificCharacterSet, "ISO_IR 192");
  put(data, DCM_PatientName, series.patientName);
  put(data, DCM_PatientID, "SYNTHETIC");
  put(data, DCM_QualityControlSubject, "YES");
  put(data, DCM_StudyInstanceUID, uidOf(seed + "study"));
  put(data, DCM_SeriesInstanceUID, uidOf(seed + "series"));
  put(data, DCM_FrameOfReferenceUID, uidOf(seed + "frame"));
  put(data, DCM_SeriesNumber, "1");
  put(data, DCM_SeriesDescription, series.description);
  put(data, DCM_ImageType, R"(DERIVED\SECONDARY\AXIAL\)" + std::string(kSyntheticImageType));
  std::atomic<int> done = 0;
  parallelFor(static_cast<int>(files.size()), [&](int n) {
    writeCtSlice(volume, files[n].first, data, files[n].second);
    work.report(++done / static_cast<double>(files.size()));
  });
  staged.commit();
}

}  // namespace endplate
