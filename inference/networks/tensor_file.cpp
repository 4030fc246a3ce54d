#include "inference/networks/tensor_file.h"

#include <bit>
#include <fstream>

#include <nlohmann/json.hpp>

#include "inference/model/model_error.h"

namespace endplate {

static_assert(std::endian::native == std::endian::little, "safetensors files are little-endian");

NamedTensors readTensors(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) throw ModelError("Cannot open the weights " + file.string());
  const auto damaged = [&] { return ModelError(file.string() + " is damaged, or is not a file of weights"); };
  const std::uint64_t fileSize = std::filesystem::file_size(file);
  std::uint64_t headerSize = 0;
  stream.read(reinterpret_cast<char*>(&headerSize), sizeof headerSize);
  if (!stream || headerSize > fileSize) throw damaged();
  std::string header(headerSize, ' ');
  stream.read(header.data(), static_cast<std::streamsize>(headerSize));

  NamedTensors tensors;
  try {
    const auto entries = nlohmann::json::parse(header);
    for (const auto& [name, entry] : entries.items()) {
      if (name == "__metadata__") continue;
      const bool half = entry.at("dtype") == "F16";
      const auto [begin, end] = entry.at("data_offsets").get<std::array<std::uint64_t, 2>>();
      if ((!half && entry.at("dtype") != "F32") || begin > end || end > fileSize) throw damaged();
      const torch::Tensor bytes = torch::empty({static_cast<std::int64_t>(end - begin)}, torch::kByte);
      stream.seekg(static_cast<std::streamoff>(sizeof headerSize + headerSize + begin));
      if (!stream.read(static_cast<char*>(bytes.data_ptr()), bytes.numel())) throw damaged();
      tensors[name] = bytes.view(half ? torch::kHalf : torch::kFloat)
                          .view(entry.at("shape").get<std::vector<std::int64_t>>());
    }
  } catch (const nlohmann::json::exception&) {
    throw damaged();
  } catch (const c10::Error&) {
    throw damaged();
  }
  return tensors;
}

void writeTensors(const NamedTensors& tensors, const std::filesystem::path& file) {
  nlohmann::json entries;
  std::string data;
  for (const auto& [name, tensor] : tensors) {
    const torch::Tensor plain = tensor.detach().cpu().contiguous();
    entries[name] = {{"dtype", plain.scalar_type() == torch::kHalf ? "F16" : "F32"},
                     {"shape", plain.sizes().vec()},
                     {"data_offsets", {data.size(), data.size() + plain.nbytes()}}};
    data.append(static_cast<const char*>(plain.data_ptr()), plain.nbytes());
  }
  const std::string header = entries.dump();
  const std::uint64_t headerSize = header.size();
  const auto partial = std::filesystem::path(file).concat(".partial");
  std::ofstream stream(partial, std::ios::binary);
  stream.write(reinterpret_cast<const char*>(&headerSize), sizeof headerSize) << header << data;
  stream.close();
  if (!stream) throw ModelError("Cannot write " + partial.string());
  std::filesystem::rename(partial, file);
}

NamedTensors stateOf(const torch::nn::Module& network) {
  NamedTensors state;
  for (const auto& group : {network.named_parameters(), network.named_buffers()}) {
    for (const auto& item : group) {
      if (item.value().is_floating_point()) state[item.key()] = item.value();
    }
  }
  return state;
}

void restore(const NamedTensors& state, const NamedTensors& stored, const std::filesystem::path& file) {
  const torch::NoGradGuard noGradients;
  for (const auto& [name, tensor] : state) {
    const auto found = stored.find(name);
    if (found == stored.end() || found->second.sizes() != tensor.sizes()) {
      throw ModelError(file.string() + " does not fit the model's description at " + name);
    }
    tensor.copy_(found->second);
  }
}

}  // namespace endplate
