#pragma once

#include <filesystem>
#include <map>

#include <torch/nn/module.h>

namespace endplate {

/// Plain tensors by name, stored in the safetensors format: loading runs no code from the file.
using NamedTensors = std::map<std::string, torch::Tensor>;

/// Throws ModelError.
NamedTensors readTensors(const std::filesystem::path& file);
/// Replaces the file in one step. Tensors are 16-bit or 32-bit floats.
void writeTensors(const NamedTensors& tensors, const std::filesystem::path& file);

/// A network's parameters and normalisation statistics; they share its memory.
NamedTensors stateOf(const torch::nn::Module& network);
/// Fills every tensor of `state` from `stored`, which came from `file`. Throws ModelError.
void restore(const NamedTensors& state, const NamedTensors& stored, const std::filesystem::path& file);

}  // namespace endplate
