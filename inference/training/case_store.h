#pragma once

#include <unordered_map>

#include "inference/corpus/view.h"
#include "inference/networks/layers.h"

namespace endplate {

/// The corpus on the training device, from which batches of views are cut. All results are
/// [batch, z, y, x].
class CaseStore {
 public:
  struct Scans {
    Tensor hounsfield;
    Tensor depth;  ///< Millimetres inside the field of view; negative wherever there is no data.
  };

  /// `size` is that of a sample. Scans are averaged down to `spacing` first, as in prediction.
  CaseStore(const std::vector<TrainingCase>& cases, Index3 size, double spacing, const torch::Device& device);

  [[nodiscard]] Scans scans(const std::vector<View>& views) const;
  /// The share of each voxel inside the mask; all zero for a null mask.
  Tensor shares(const std::vector<View>& views, const std::vector<const Mask*>& masks);

 private:
  struct Stored {
    Grid grid;
    Tensor values;  ///< Grey values, or boneFields.
    Tensor labels;  ///< Only for rendered cases.
  };

  /// [batch, 4, z, y, x]: where each voxel lies in its source, from -1 to 1, and its depth in the field.
  [[nodiscard]] Tensor positions(const std::vector<View>& views,
                                 const std::vector<const Grid*>& sources) const;

  Index3 size_;
  torch::Device device_;
  std::vector<Stored> cases_;
  std::unordered_map<const Mask*, Tensor> masks_;
};

}  // namespace endplate
