#include "inference/networks/layers.h"

#include <ATen/core/dispatch/Dispatcher.h>

namespace endplate {
namespace {

constexpr auto kChannelsLast = torch::MemoryFormat::ChannelsLast3d;

Tensor channelsLastView(const Tensor& tensor) { return tensor.permute({0, 2, 3, 4, 1}); }
Tensor channelsFirstView(const Tensor& tensor) { return tensor.permute({0, 4, 1, 2, 3}); }

bool usesOneDnn(const Tensor& input) { return input.is_cpu() && at::hasMKLDNN(); }

std::array<std::int64_t, 3> paddingOf(const Tensor& weight) {
  return {(weight.size(2) - 1) / 2, (weight.size(3) - 1) / 2, (weight.size(4) - 1) / 2};
}

}  // namespace

ConvImpl::ConvImpl(int in, int out, torch::ExpandingArray<3> kernel, torch::ExpandingArray<3> stride,
                   Then then)
    : conv_(register_module(
          "conv", torch::nn::Conv3d(
                      torch::nn::Conv3dOptions(in, out, kernel).stride(stride).bias(then == Then::Bias)))),
      relu_(then == Then::Relu) {
  if (then != Then::Bias) {
    norm_ =
        register_module("norm", torch::nn::BatchNorm3d(torch::nn::BatchNorm3dOptions(out).momentum(0.03)));
  }
}

Tensor ConvImpl::convolve(const Tensor& input, const Tensor& weight, const Tensor& bias) const {
  const auto& stride = conv_->options.stride();
  // Left to choose, LibTorch sends small volumes, and the gradients of 1 x 1 x 1 kernels, down slow paths.
  if (is_training() && weight[0][0].numel() == 1) {
    return channelsFirstView(at::linear(channelsLastView(input), weight.flatten(1), bias));
  }
  return usesOneDnn(input)
             ? at::mkldnn_convolution(input, weight, bias, paddingOf(weight), stride, {1, 1, 1}, 1)
             : at::conv3d(input, weight, bias, stride, paddingOf(weight));
}

Tensor ConvImpl::fused(const Tensor& input, const Tensor& shortcut) const {
  // These operators have no C++ function of their own.
  const auto find = [](const char* overload) {
    return c10::Dispatcher::singleton().findSchemaOrThrow("mkldnn::_convolution_pointwise", overload);
  };
  static const c10::OperatorHandle kRectified = find("");
  static const c10::OperatorHandle kAddedAndRectified = find("binary");
  const c10::IValue none;
  const c10::List<std::optional<at::Scalar>> noScalars;
  torch::jit::Stack stack{input,
                          foldedWeight_,
                          foldedBias_,
                          paddingOf(foldedWeight_),
                          *conv_->options.stride(),
                          std::array<std::int64_t, 3>{1, 1, 1},
                          1};
  if (shortcut.defined()) {
    stack.emplace(stack.begin() + 1, shortcut);
    stack.insert(stack.end(), {"add", none});
  }
  stack.insert(stack.end(), {"relu", noScalars, none});
  (shortcut.defined() ? kAddedAndRectified : kRectified).callBoxed(stack);
  return stack.front().toTensor();
}

std::pair<Tensor, Tensor> ConvImpl::merged(torch::Dtype type) const {
  if (!norm_) return {conv_->weight.to(type), conv_->bias.to(type)};
  const Tensor gain = norm_->weight * (norm_->running_var + norm_->options.eps()).rsqrt();
  return {(conv_->weight * gain.view({-1, 1, 1, 1, 1})).to(type),
          (norm_->bias - norm_->running_mean * gain).to(type)};
}

Tensor ConvImpl::forward(const Tensor& input, const Tensor& shortcut) {
  const bool rectified = relu_ || shortcut.defined();
  if (foldedWeight_.defined() && rectified && usesOneDnn(input)) return fused(input, shortcut);
  Tensor output;
  if (foldedWeight_.defined()) {
    output = convolve(input, foldedWeight_, foldedBias_);
  } else if (norm_ && norm_->is_training()) {
    output = norm_(convolve(input, conv_->weight.to(input.scalar_type()), {}));
  } else {
    const auto [weight, bias] = merged(input.scalar_type());
    output = convolve(input, weight, bias);
  }
  if (shortcut.defined()) output = output + shortcut;
  return rectified ? output.relu_() : output;
}

void ConvImpl::fold(torch::Dtype type, torch::MemoryFormat format) {
  const auto [weight, bias] = merged(type);
  foldedWeight_ = weight.detach().clone(format);
  foldedBias_ = bias.detach();
}

void ConvImpl::startAt(const Tensor& bias) {
  const torch::NoGradGuard noGradients;
  conv_->weight.mul_(0.3);
  conv_->bias.copy_(bias);
}

torch::Dtype fastType(const torch::Device& device) {
  bool native = device.is_cuda() && at::detail::getCUDAHooks().supportsBFloat16ConvolutionWithCuDNNv8();
#if defined(__x86_64__) && defined(__GNUC__)
  if (device.is_cpu()) native = at::hasMKLDNN() && __builtin_cpu_supports("avx512bf16");
#endif
  return native ? torch::kBFloat16 : torch::kFloat;
}

void place(torch::nn::Module& network, const torch::Device& device) {
  network.to(device);
  for (const Tensor& parameter : network.parameters()) {
    if (parameter.dim() == 5) parameter.set_data(parameter.detach().contiguous(kChannelsLast));
  }
}

void fold(torch::nn::Module& network, torch::Dtype type, torch::MemoryFormat format) {
  const torch::NoGradGuard noGradients;
  network.eval();
  for (const auto& module : network.modules(false)) {
    if (auto* conv = module->as<Conv>()) conv->fold(type, format);
  }
}

void freezeNormalisation(torch::nn::Module& network) {
  for (const auto& module : network.modules(false)) {
    if (module->as<torch::nn::BatchNorm3d>() != nullptr) module->eval();
  }
}

Tensor normalised(const Tensor& grey, const std::vector<GreyScale>& scales) {
  std::vector<float> numbers;
  for (const GreyScale& scale : scales) numbers.insert(numbers.end(), {scale.tissue, 1 / scale.contrast});
  const Tensor scale = upload(numbers.data(), {grey.size(0), 2, 1, 1, 1}, grey.device());
  const Tensor linear = (grey - scale.select(1, 0)).mul_(scale.select(1, 1)).clamp_(-2.5, 8);
  return (linear * linear.abs().add_(1).rsqrt_()).nan_to_num_(-2);
}

Tensor toBlocks(const Tensor& volumes) {
  const auto z = volumes.size(1) / 2;
  const auto y = volumes.size(2) / 2;
  const auto x = volumes.size(3) / 2;
  return channelsFirstView(volumes.view({-1, z, 2, y, 2, x, 2})
                               .permute({0, 1, 3, 5, 2, 4, 6})
                               .contiguous()
                               .view({-1, z, y, x, 8}));
}

Tensor fromBlocks(const Tensor& blocks) {
  const auto z = blocks.size(2);
  const auto y = blocks.size(3);
  const auto x = blocks.size(4);
  return channelsLastView(blocks)
      .reshape({-1, z, y, x, 2, 2, 2})
      .permute({0, 1, 4, 2, 5, 3, 6})
      .reshape({-1, 2 * z, 2 * y, 2 * x});
}

Tensor addUpsampled(const Tensor& fine, const Tensor& coarse) {
  // Broadcasting does it in one pass and stays channels last, which the upsampling operators do not.
  const auto channels = coarse.size(1);
  const auto z = coarse.size(2);
  const auto y = coarse.size(3);
  const auto x = coarse.size(4);
  const Tensor sum = channelsLastView(fine).reshape({-1, z, 2, y, 2, x, 2, channels}) +
                     channelsLastView(coarse).reshape({-1, z, 1, y, 1, x, 1, channels});
  return channelsFirstView(sum.reshape({-1, 2 * z, 2 * y, 2 * x, channels}));
}

Tensor upload(const float* values, torch::IntArrayRef shape, const torch::Device& device) {
  // NOLINTNEXTLINE(*-const-cast): from_blob has no constant form, and the view is only read
  const Tensor view = torch::from_blob(const_cast<float*>(values), shape, torch::kFloat);
  return view.to(device, torch::kFloat, /*non_blocking=*/true, /*copy=*/true);
}

}  // namespace endplate
