#include "inference/networks/yolo.h"

#include "inference/model/detector_layout.h"

namespace endplate {

YoloImpl::YoloImpl(const YoloShape& shape) : darknet_(shape.darknet) {
  using Sizes = torch::ExpandingArray<3>;
  const std::size_t count = shape.widths.size();
  for (std::size_t n = 0; n < count; ++n) {
    const std::string name = "stage" + std::to_string(n);
    const int width = shape.widths[n];
    const int narrow = (width + 1) / 2;
    const Conv entry = n == 0 ? Conv(darknet_ ? 1 : 8, width, 3)
                              : Conv(shape.widths[n - 1], width, Sizes(darknet_ ? 3 : 2), Sizes(2));
    Stage stage{.entry = register_module(name + "_entry", entry)};
    for (int unit = 0; unit < shape.depths[n]; ++unit) {
      const std::string unitName = name + "_unit" + std::to_string(unit);
      stage.units.emplace_back(register_module(unitName + "a", Conv(width, narrow, darknet_ ? 1 : 3)),
                               register_module(unitName + "b", Conv(narrow, width, 3, Then::Normalise)));
    }
    stages_.push_back(std::move(stage));
    if (n + YoloShape::kStrides.size() < count) continue;

    Head head{.mix = register_module(name + "_mix", Conv(darknet_ ? narrow : width, width, 3)),
              .output = register_module(name + "_output", Conv(width, Cell::kChannels, 1, Then::Bias))};
    if (n + 1 < count)
      head.fromCoarser = register_module(name + "_lateral", Conv(shape.widths[n + 1], width, 1));
    if (darknet_) head.narrow = register_module(name + "_narrow", Conv(width, narrow, 1));
    head.output->startAt(-4.5 * (torch::arange(Cell::kChannels) == Cell::kObject));
    heads_.push_back(std::move(head));
  }
}

Tensor YoloImpl::forward(const Tensor& volumes) {
  std::vector<Tensor> features;
  Tensor x = darknet_ ? volumes.unsqueeze(1) : toBlocks(volumes);
  for (Stage& stage : stages_) {
    x = stage.entry(x);
    for (auto& [narrow, widen] : stage.units) x = widen(narrow(x), x);
    features.push_back(x);
    if (features.size() > heads_.size()) features.erase(features.begin());
  }
  std::vector<Tensor> cells(heads_.size());
  for (std::size_t n = heads_.size(); n-- > 0;) {
    Head& head = heads_[n];
    if (head.fromCoarser) x = addUpsampled(features[n], head.fromCoarser(x));
    x = head.mix(head.narrow ? head.narrow(x) : x);
    cells[n] = head.output(x).permute({0, 2, 3, 4, 1}).flatten(1, 3);
  }
  return torch::cat(cells, 1).to(torch::kFloat);
}

}  // namespace endplate
