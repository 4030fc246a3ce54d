#include <map>

#include "core/execution/parallel.h"
#include "core/io/exports/derived_series.h"
#include "core/io/exports/writers.h"
#include "core/spine/review.h"

namespace endplate {
namespace {

constexpr int kSeriesNumber = 9000;

/// SNOMED CT's codes for C1 to L5, from DICOM's context group 7603.
constexpr std::array kLevelCodes = {"14806007", "39976000", "113205007", "5329002",  "36978003", "36054005",
                                    "87391001", "64864005", "53733008",  "1626008",  "73071006", "56401006",
                                    "45296009", "62487009", "11068009",  "82687006", "7610001",  "12989004",
                                    "23215003", "66794005", "14293000",  "36470004", "11994002", "49668003"};

/// The pixels of one vertebra in one source image, by their offsets.
using Pixels = std::vector<std::uint32_t>;
/// By vertebra and source image, in the order of the file's frames.
using SegFrames = std::map<std::pair<int, int>, Pixels>;

/// The source image's own plane, which is not a slice of the volume if that was resampled.
Grid gridOf(const Slice& slice, const DicomStack& stack) {
  return {.size = {slice.file->format.columns, slice.file->format.rows, 1},
          .origin = slice.frame->position,
          .spacing = stack.grid.spacing,
          .direction = stack.grid.direction};
}

SegFrames framesOf(const Spine& spine, const DicomStack& stack, const Work& work) {
  const bool asStored = !stack.plan.resampled &&
                        std::ranges::all_of(stack.shifts, [](const Vec2& shift) { return shift.isZero(0); });
  const LabelImage whole = asStored ? mergeMasks(spine, stack.grid) : LabelImage();
  const std::vector<int> labels = exportLabels(spine);
  std::vector<std::map<int, Pixels>> bySlice(stack.slices.size());
  parallelFor(static_cast<int>(bySlice.size()), [&](int k) {
    work.throwIfStopped();
    const LabelImage own = asStored ? LabelImage() : mergeMasks(spine, gridOf(stack.slices[k], stack));
    const std::span voxels = asStored ? std::span(&whole(0, 0, static_cast<int>(stack.plan.indices[k])),
                                                  stack.grid.offset(0, 0, 1))
                                      : own.voxels();
    for (std::uint32_t offset = 0; offset < voxels.size(); ++offset) {
      if (voxels[offset] != 0) bySlice[k][voxels[offset]].push_back(offset);
    }
  });
  SegFrames frames;
  for (int k = 0; k < std::ssize(bySlice); ++k) {
    for (auto& [label, pixels] : bySlice[k])
      frames[{std::ranges::find(labels, label) - labels.begin(), k}] = std::move(pixels);
  }
  return frames;
}

void putSegments(DcmItem& data, const Results& results) {
  const std::vector<std::string> names = exportNames(results.spine);
  const std::vector<int> labels = exportLabels(results.spine);
  for (std::size_t n = 0; n < names.size(); ++n) {
    const VertebraMarks marks =
        results.review != nullptr ? results.review->marksOf(results.spine.vertebrae[n].id) : VertebraMarks{};
    DcmItem& segment = addItem(data, DCM_SegmentSequence);
    put(segment, DCM_SegmentNumber, std::to_string(n + 1));
    put(segment, DCM_SegmentLabel, names[n]);
    put(segment, DCM_SegmentAlgorithmType,
        marks.ownMask || marks.ownCentroid || marks.ownAxes ? "SEMIAUTOMATIC" : "AUTOMATIC");
    put(segment, DCM_SegmentAlgorithmName, "Endplate");
    addCode(segment, DCM_SegmentedPropertyCategoryCodeSequence, "91723000", "SCT", "Anatomical Structure");
    const bool hasCode = labels[n] <= std::ssize(kLevelCodes);
    addCode(segment, DCM_SegmentedPropertyTypeCodeSequence,
            hasCode ? kLevelCodes.at(labels[n] - 1) : "51282000", "SCT",
            hasCode ? names[n] + " vertebra" : "Vertebra");
  }
}

void putDimensions(DcmItem& data) {
  const std::string uid = newUid();
  put(addItem(data, DCM_DimensionOrganizationSequence), DCM_DimensionOrganizationUID, uid);
  for (const auto& [tag, group] : {std::pair(DCM_ReferencedSegmentNumber, DCM_SegmentIdentificationSequence),
                                   std::pair(DCM_ImagePositionPatient, DCM_PlanePositionSequence)}) {
    DcmItem& dimension = addItem(data, DCM_DimensionIndexSequence);
    put(dimension, DCM_DimensionOrganizationUID, uid);
    dimension.putAndInsertTagKey(DCM_DimensionIndexPointer, tag);
    dimension.putAndInsertTagKey(DCM_FunctionalGroupPointer, group);
  }
}

void putFrames(DcmItem& data, const SegFrames& frames, const DicomStack& stack) {
  DcmItem& shared = addItem(data, DCM_SharedFunctionalGroupsSequence);
  putOrientation(addItem(shared, DCM_PlaneOrientationSequence), stack.grid);
  putSpacing(addItem(shared, DCM_PixelMeasuresSequence), stack.grid);

  std::map<int, int> positionNumbers;
  for (const auto& [key, pixels] : frames) positionNumbers[key.second] = 0;
  int count = 0;
  for (auto& [k, number] : positionNumbers) number = ++count;

  for (const auto& [key, pixels] : frames) {
    const Slice& slice = stack.slices[key.second];
    const std::string segment = std::to_string(key.first + 1);
    DcmItem& frame = addItem(data, DCM_PerFrameFunctionalGroupsSequence);
    put(addItem(frame, DCM_SegmentIdentificationSequence), DCM_ReferencedSegmentNumber, segment);
    put(addItem(frame, DCM_FrameContentSequence), DCM_DimensionIndexValues,
        segment + '\\' + std::to_string(positionNumbers[key.second]));
    putPosition(addItem(frame, DCM_PlanePositionSequence), slice.frame->position);
    DcmItem& derivation = addItem(frame, DCM_DerivationImageSequence);
    addCode(derivation, DCM_DerivationCodeSequence, "113076", "DCM", "Segmentation");
    DcmItem& source = addItem(derivation, DCM_SourceImageSequence);
    putReference(source, slice);
    put(source, DCM_SpatialLocationsPreserved, "YES");
    addCode(source, DCM_PurposeOfReferenceCodeSequence, "121322", "DCM",
            "Source image for image processing operation");
  }
}

void putSourceSeries(DcmItem& data, const DicomStack& stack) {
  DcmItem& series = addItem(data, DCM_ReferencedSeriesSequence);
  put(series, DCM_SeriesInstanceUID, stack.slices[0].file->seriesUid);
  std::set<const DicomFile*> seen;
  for (const Slice& slice : stack.slices) {
    if (!seen.insert(slice.file.get()).second) continue;
    DcmItem& instance = addItem(series, DCM_ReferencedInstanceSequence);
    put(instance, DCM_ReferencedSOPClassUID, slice.file->classUid);
    put(instance, DCM_ReferencedSOPInstanceUID, slice.file->instanceUid);
  }
}

/// One bit a pixel, lowest bit first, and with no padding between frames.
void putPixels(DcmItem& data, const SegFrames& frames, const PixelFormat& format) {
  std::vector<Uint8> bits(((frames.size() * format.pixelCount()) + 15) / 16 * 2);
  std::size_t start = 0;
  for (const auto& [key, pixels] : frames) {
    for (const std::size_t offset : pixels) bits[(start + offset) / 8] |= 1U << ((start + offset) % 8);
    start += format.pixelCount();
  }
  put(data, DCM_NumberOfFrames, std::to_string(frames.size()));
  put(data, DCM_Columns, std::to_string(format.columns));
  put(data, DCM_Rows, std::to_string(format.rows));
  put(data, DCM_PhotometricInterpretation, "MONOCHROME2");
  for (const DcmTagKey& tag : {DCM_SamplesPerPixel, DCM_BitsAllocated, DCM_BitsStored}) put(data, tag, "1");
  for (const DcmTagKey& tag : {DCM_HighBit, DCM_PixelRepresentation}) put(data, tag, "0");
  data.putAndInsertUint8Array(DCM_PixelData, bits.data(), bits.size());
}

}  // namespace

void writeDicomSeg(const Results& results, const StagedFile& file, const Work& work) {
  const DicomStack& stack = *results.scan.info.dicom;
  const SegFrames frames = framesOf(results.spine, stack, work);
  if (frames.empty()) fail(Problem::Code::NeedsMasks, {});

  DcmFileFormat content;
  DcmDataset& data = *content.getDataset();
  data = studyOf(results.scan);
  data.findAndDeleteElement(DCM_PatientPosition);  // It belongs to CT images only.
  putNewSeries(data, results.scan, kSeriesNumber, "Vertebrae");
  putEquipmentAndBlanks(data);
  put(data, DCM_SOPClassUID, UID_SegmentationStorage);
  put(data, DCM_SOPInstanceUID, newUid());
  put(data, DCM_Modality, "SEG");
  put(data, DCM_InstanceNumber, "1");
  put(data, DCM_ImageType, R"(DERIVED\PRIMARY)");
  put(data, DCM_SegmentationType, "BINARY");
  put(data, DCM_SegmentsOverlap, "NO");
  put(data, DCM_ContentLabel, "VERTEBRAE");
  put(data, DCM_ContentDescription, "Research use only");
  data.insertEmptyElement(DCM_ContentCreatorName);
  putSegments(data, results);
  putDimensions(data);
  putFrames(data, frames, stack);
  putSourceSeries(data, stack);
  putPixels(data, frames, stack.slices[0].file->format);
  writeDataset(content, file);
}

}  // namespace endplate
