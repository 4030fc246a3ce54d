#include "inference/networks/yolo.h"

#include "inference/model/detector_layout.h"

namespace endplate {

YoloImpl::YoloImpl(const DetectorShape& shape) {
  for (std::size_t n = 0; n < shape.widths.size(); ++n) {
    const std::string name = "stage" + std::to_string(n);
    const int width = shape.widths[n];
    Stage stage{.entry = register_module(name + "_entry",
                                         n == 0 ? Conv(8, width, 3) : Conv(shape.widths[n - 1], width, 2))};
    for (int unit = 0; unit < shape.depths[n]; ++unit) {
      const std::string unitName = name + "_unit" + std::to_string(unit);
      const int narrow = (width + 1) / 2;
      stage.units.emplace_back(register_module(unitName + "a", Conv(width, narrow, 3)),
                               register_module(unitName + "b", Conv(narrow, width, 3, Then::Normalise)));
    }
    stages_.push_back(std::move(stage));
    if (n == 0) continue;

    const bool coarsest = n + 1 == shape.widths.size();
    Head head{.fromCoarser = coarsest
                                 ? Conv(nullptr)
                                 : register_module(name + "_lateral", Conv(shape.widths[n + 1], width, 1)),
              .mix = register_module(name + "_mix", Conv(width, width, 3)),
              .output = register_module(name + "_output", Conv(width, Cell::kChannels, 1, Then::Bias))};
    head.output->startAt(-4.5 * (torch::arange(Cell::kChannels) == Cell::kObject));
    heads_.push_back(std::move(head));
  }
}

Tensor YoloImpl::forward(const Tensor& volumes) {
  std::vector<Tensor> features;
  Tensor x = toBlocks(volumes);
  for (Stage& stage : stages_) {
    x = stage.entry(x);
    for (auto& [narrow, widen] : stage.units) x = (x + widen(narrow(x))).relu_();
    features.push_back(x);
  }
  std::vector<Tensor> cells(heads_.size());
  for (std::size_t n = heads_.size(); n-- > 0;) {
    Head& head = heads_[n];
    x = head.mix(head.fromCoarser ? addUpsampled(features[n + 1], head.fromCoarser(x)) : x);
    cells[n] = head.output(x).permute({0, 2, 3, 4, 1}).flatten(1, 3);
  }
  return torch::cat(cells, 1).to(torch::kFloat);
}

}  // namespace endplate
