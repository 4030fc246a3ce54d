#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcsequen.h>

#include "core/io/dicom/tags.h"
#include "core/io/dicom/toolkit.h"

namespace endplate {

using enum Problem::Code;

namespace {

/// Cosines that were rounded to three digits still pass; a skewed image does not.
constexpr double kMostSkew = 1.5e-3;
constexpr double kMostLengthError = 0.01;
constexpr double kFarthestPosition = 1e6;

/// Looks for a tag in the frame's own functional groups, then in the shared ones, then at the top.
struct FrameTags {
  DcmItem* own;
  DcmItem* shared;
  DcmItem* top;
  const std::filesystem::path* path;

  [[nodiscard]] std::vector<double> numbers(const DcmTagKey& group, const DcmTagKey& tag) const {
    for (DcmItem* item : {itemOf(own, group), itemOf(shared, group), top}) {
      if (item == nullptr) continue;
      if (std::vector<double> values = numbersOf(*item, tag); !values.empty()) return values;
    }
    return {};
  }

  template <int N>
  [[nodiscard]] Eigen::Vector<double, N> geometry(const DcmTagKey& group, const DcmTagKey& tag) const {
    const std::vector<double> values = numbers(group, tag);
    if (values.empty()) failWith(MissingGeometry, *path, keywordOf(tag));
    require(values.size() == N && Eigen::Vector<double, N>::Map(values.data()).allFinite(), tag);
    return Eigen::Vector<double, N>::Map(values.data());
  }

  [[nodiscard]] double rescale(const DcmTagKey& tag, double usual) const {
    const std::vector<double> values = numbers(DCM_PixelValueTransformationSequence, tag);
    if (values.empty()) return usual;
    if (!(std::abs(values[0]) < 1e30)) failWith(Corrupt, *path, keywordOf(tag));
    return values[0];
  }

  void require(bool possible, const DcmTagKey& tag) const {
    if (!possible) failWith(BadGeometry, *path, keywordOf(tag));
  }
};

std::string stackOf(DcmItem* own) {
  std::string stack;
  if (DcmItem* content = itemOf(own, DCM_FrameContentSequence)) {
    stack = textOf(*content, DCM_StackID) + '|' +
            std::to_string(integerOf(*content, DCM_TemporalPositionIndex).value_or(0)) + '|' +
            std::to_string(integerOf(*content, DCM_FrameAcquisitionNumber).value_or(0));
  }
  for (const DcmTagKey& group : {DCM_CTImageFrameTypeSequence, DCM_XRay3DFrameTypeSequence}) {
    if (DcmItem* type = itemOf(own, group)) {
      stack += textOf(*type, DCM_FrameType) +
               std::to_string(integerOf(*type, DCM_ReconstructionIndex).value_or(0));
    }
  }
  return stack;
}

void readFrame(const FrameTags& tags, Frame& frame) {
  frame.position = tags.geometry<3>(DCM_PlanePositionSequence, DCM_ImagePositionPatient);
  tags.require(frame.position.norm() < kFarthestPosition, DCM_ImagePositionPatient);

  const auto cosines = tags.geometry<6>(DCM_PlaneOrientationSequence, DCM_ImageOrientationPatient);
  const Vec3 row = cosines.head<3>();
  const Vec3 column = cosines.tail<3>();
  tags.require(std::abs(row.norm() - 1) < kMostLengthError &&
                   std::abs(column.norm() - 1) < kMostLengthError && std::abs(row.dot(column)) < kMostSkew,
               DCM_ImageOrientationPatient);
  frame.axes = axesFrom(row, row.cross(column));

  // The tag gives the distance between rows first.
  frame.spacing = tags.geometry<2>(DCM_PixelMeasuresSequence, DCM_PixelSpacing).reverse();
  tags.require(frame.spacing.minCoeff() > 1e-4 && frame.spacing.maxCoeff() < 1e4, DCM_PixelSpacing);
  const std::vector<double> stated = tags.numbers(DCM_PixelMeasuresSequence, DCM_SpacingBetweenSlices);
  if (!stated.empty() && std::isfinite(stated[0])) frame.statedSliceSpacing = stated[0];

  frame.slope = tags.rescale(DCM_RescaleSlope, 1);
  frame.intercept = tags.rescale(DCM_RescaleIntercept, 0);
  if (frame.slope == 0) failWith(Corrupt, *tags.path, "RescaleSlope 0");
  frame.stack = stackOf(tags.own);
}

}  // namespace

void readFrameTags(DcmDataset& dataset, DicomFile& file) {
  DcmSequenceOfItems* perFrame = nullptr;
  dataset.findAndGetSequence(DCM_PerFrameFunctionalGroupsSequence, perFrame);
  FrameTags tags{.own = itemOf(&dataset, DCM_PerFrameFunctionalGroupsSequence),
                 .shared = itemOf(&dataset, DCM_SharedFunctionalGroupsSequence),
                 .top = &dataset,
                 .path = &file.path};
  // Even without readable pixels: that a screenshot has no position says more than that it is in colour.
  Frame first;
  if (file.frames.empty()) readFrame(tags, first);
  if (file.frames.size() > 1 && (perFrame == nullptr || perFrame->card() < file.frames.size())) {
    failWith(MissingGeometry, file.path, keywordOf(DCM_PerFrameFunctionalGroupsSequence));
  }
  for (Frame& frame : file.frames) {
    readFrame(tags, frame);
    if (perFrame != nullptr) tags.own = dynamic_cast<DcmItem*>(perFrame->nextInContainer(tags.own));
  }
}

}  // namespace endplate
