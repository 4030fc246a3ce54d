#include "inference/networks/torch_networks.h"

#include <atomic>
#include <format>

#include <torch/cuda.h>

#include "inference/model/detector_layout.h"
#include "inference/networks/dense_unet.h"
#include "inference/networks/tensor_file.h"
#include "inference/networks/unet.h"
#include "inference/networks/yolo.h"

namespace endplate {
namespace {

constexpr double kLeastProposalScore = 0.1;

LevelEvidence evidenceOf(const Tensor& logits) {
  LevelEvidence evidence{};
  torch::from_blob(evidence.data(), {kLookCount}).copy_(logits.softmax(0));
  return evidence;
}

Image<float> imageOf(const Tensor& values, const Grid& grid) {
  Image<float> image(grid);
  torch::from_blob(image.data(), values.sizes()).copy_(values);
  return image;
}

/// Both networks, ready to predict on one device.
struct Placed {
  Placed(const std::filesystem::path& folder, const ModelDescription& description, Method method,
         const torch::Device& on)
      : device(on), segmenter(description.segmenter) {
    if (method == Method::Yolo) {
      yolo = Yolo(description.yolo);
      load(*yolo, folder / weightsFile(method));
    } else {
      unet =
          method == Method::PlaneUNet ? planeUNet(description.planeUNet) : sliceUNet(description.denseUNet);
      load(*unet, folder / weightsFile(method));
    }
    load(*segmenter, folder / weightsFile({}));
  }

  [[nodiscard]] Tensor input(std::span<const Image<float>> images,
                             const std::vector<GreyScale>& scales) const {
    std::vector<Tensor> batch;
    for (const Image<float>& image : images) {
      const Index3& size = image.grid().size;
      batch.push_back(upload(image.data(), {1, size.z(), size.y(), size.x()}, device));
    }
    return normalised(batch.size() == 1 ? batch[0] : torch::cat(batch), scales).to(type);
  }

  void load(torch::nn::Module& network, const std::filesystem::path& file) {
    const NamedTensors stored = readTensors(file);
    for (const auto& [name, tensor] : stored) {
      const std::span words(static_cast<const std::uint16_t*>(tensor.data_ptr()), tensor.nbytes() / 2);
      for (const std::uint16_t word : words) checksum = (checksum ^ word) * 16777619U;  // FNV-1a
    }
    restore(stateOf(network), stored, file);
    place(network, device);
    fold(network, type);
  }

  torch::Device device;
  torch::Dtype type = fastType(device);
  Yolo yolo{nullptr};
  UNet unet{nullptr};
  DenseUNet segmenter;
  std::uint32_t checksum = 2166136261U;
};

class TorchNetworks : public Networks {
 public:
  TorchNetworks(const std::filesystem::path& folder, const ModelDescription& description, Method method,
                Device wish)
      : cpu_(std::make_unique<Placed>(folder, description, method, torch::kCPU)),
        method_(method),
        mayFallBack_(wish == Device::Auto) {
    const torch::Device device = chooseDevice(wish);
    if (device.is_cuda())
      guardingGpu([&] { gpu_ = std::make_unique<Placed>(folder, description, method, device); });
  }

  [[nodiscard]] std::vector<Proposal> propose(const Image<float>& block,
                                              const GreyScale& grey) const override {
    Tensor output;
    run([&](Placed& placed) { output = placed.yolo(placed.input({&block, 1}, {grey}))[0].cpu(); });

    const Grid& grid = block.grid();
    const std::vector<Cell> cells = detectorCells(grid.size, grid.spacing.x());
    const std::span values(static_cast<const Cell::Values*>(output.data_ptr()), cells.size());
    std::vector<Proposal> proposals;
    for (std::size_t n = 0; n < cells.size(); ++n) {
      const double score = 1 / (1 + std::exp(-values[n][Cell::kObject]));
      if (score < kLeastProposalScore) continue;
      Pose pose = cells[n].decode(values[n]);
      pose.centroid = grid.centre() + grid.direction * pose.centroid;
      pose.canalCentre = grid.centre() + grid.direction * pose.canalCentre;
      pose.axes = grid.direction * pose.axes;
      const Tensor looks = output[static_cast<std::int64_t>(n)].slice(0, Cell::kLooks);
      proposals.push_back({.pose = pose, .score = score, .evidence = evidenceOf(looks)});
    }
    return proposals;
  }

  [[nodiscard]] std::vector<Image<float>> draw(const Image<float>& block,
                                               const GreyScale& grey) const override {
    Tensor output;
    run([&](Placed& placed) {
      output = placed.unet(placed.input({&block, 1}, {grey}))[0].to(torch::kFloat, false, false,
                                                                    torch::MemoryFormat::Contiguous);
      if (method_ == Method::PlaneUNet) {
        const Tensor classes = output.unflatten(0, {3, 4}).softmax(1);
        output = torch::cat({1 - classes.select(1, 0), classes.slice(1, 1).mean(0)}).cpu();
      } else {
        output = output.sigmoid().cpu();
      }
    });
    std::vector<Image<float>> maps;
    for (const Tensor& map : output.unbind()) maps.push_back(imageOf(map, block.grid()));
    return maps;
  }

  [[nodiscard]] std::vector<Segmentation> segment(std::span<const Image<float>> crops) const override {
    std::vector<GreyScale> scales;
    for (const Image<float>& crop : crops) scales.push_back(greyScaleOf(crop));
    DenseUNetImpl::Output output;
    run([&](Placed& placed) {
      const auto [mask, presence, looks] = placed.segmenter(placed.input(crops, scales));
      output = {.mask = mask.cpu(), .presence = presence.sigmoid().cpu(), .looks = looks.cpu()};
    });

    std::vector<Segmentation> results;
    results.reserve(crops.size());
    for (std::int64_t n = 0; n < std::ssize(crops); ++n) {
      results.push_back({.logits = imageOf(output.mask[n], crops[n].grid()),
                         .presence = output.presence[n].item<double>(),
                         .evidence = evidenceOf(output.looks[n])});
    }
    return results;
  }

  [[nodiscard]] int batchSize() const override { return onGpu() ? 8 : 1; }
  [[nodiscard]] bool onGpu() const override { return gpu_ && !gpuFailed_; }
  [[nodiscard]] bool gpuFailed() const override { return gpuFailed_; }
  [[nodiscard]] std::string version() const override {
    return std::format("{}-{:08x}", nameOf(method_), cpu_->checksum);
  }

 private:
  bool guardingGpu(const std::function<void()>& use) const {
    try {
      use();
      return true;
    } catch (const c10::Error& error) {
      if (!mayFallBack_) throw ModelError(std::string("The GPU failed: ") + error.what_without_backtrace());
      gpuFailed_ = true;
      return false;
    }
  }

  void run(const std::function<void(Placed&)>& predict) const {
    const torch::NoGradGuard noGradients;
    if (!onGpu() || !guardingGpu([&] { predict(*gpu_); })) predict(*cpu_);
  }

  std::unique_ptr<Placed> cpu_;
  std::unique_ptr<Placed> gpu_;
  Method method_;
  bool mayFallBack_;
  mutable std::atomic<bool> gpuFailed_ = false;
};

}  // namespace

c10::Device chooseDevice(Device wish) {
  if (wish != Device::Cpu && torch::cuda::is_available()) return torch::kCUDA;
  if (wish == Device::Cuda)
    throw ModelError("No CUDA device is available, or this build has no CUDA support");
  return torch::kCPU;
}

std::unique_ptr<Networks> loadTorchNetworks(const std::filesystem::path& folder,
                                            const ModelDescription& description, Method method, Device wish) {
  return std::make_unique<TorchNetworks>(folder, description, method, wish);
}

}  // namespace endplate
