#include <fstream>

#include "core/execution/parallel.h"
#include "inference/corpus/training_case.h"
#include "inference/model/model_error.h"

namespace endplate {
namespace {

// A corpus is a cache that is packed again from its scans, so it is stored as it lies in memory.
constexpr std::uint64_t kSignature = 0x3145534143504445;

/// Reads or writes, depending on the stream, so that the layout stands once.
template <class Stream>
class Archive {
 public:
  static constexpr bool kReads = std::is_same_v<Stream, std::ifstream>;

  explicit Archive(const std::filesystem::path& file) : file_(file), stream_(file, std::ios::binary) {}

  template <class Case>
  void transferCase(Case& item) {
    std::uint64_t signature = kSignature;
    plain(signature);
    if (signature != kSignature) fail();
    plain(item.kind);
    plain(item.maskWeight);
    image(item.voxels);
    list(item.sacrum, [&](auto& pose) { plain(pose); });
    list(item.unknown, [&](auto& point) { plain(point); });
    list(item.vertebrae, [&](auto& vertebra) {
      plain(vertebra.pose);
      plain(vertebra.level);
      if constexpr (kReads) {
        Mask mask;
        image(mask);
        vertebra.mask = std::make_shared<const Mask>(std::move(mask));
      } else {
        image(*vertebra.mask);
      }
    });
    stream_.close();
    if (!stream_) fail();
  }

 private:
  [[noreturn]] void fail() const {
    throw ModelError((kReads ? "Cannot read the packed case " : "Cannot write the packed case ") +
                     file_.string());
  }

  template <class T>
  void plain(T& first, std::size_t count = 1) {
    const auto bytes = static_cast<std::streamsize>(sizeof(T) * count);
    if constexpr (kReads) {
      stream_.read(reinterpret_cast<char*>(&first), bytes);
    } else {
      stream_.write(reinterpret_cast<const char*>(&first), bytes);
    }
    if (!stream_) fail();
  }

  template <class Voxels>
  void image(Voxels& voxels) {
    Grid grid = voxels.grid();
    plain(grid.size);
    plain(grid.origin);
    plain(grid.spacing);
    plain(grid.direction);
    if constexpr (kReads) voxels = Voxels(grid);
    plain(*voxels.data(), grid.voxelCount());
  }

  template <class List, class Transfer>
  void list(List& items, Transfer transfer) {
    std::uint64_t count = items.size();
    plain(count);
    if constexpr (kReads) items.resize(count);
    for (auto& item : items) transfer(item);
  }

  std::filesystem::path file_;
  Stream stream_;
};

}  // namespace

void writeCase(const TrainingCase& trainingCase, const std::filesystem::path& file) {
  const auto partial = std::filesystem::path(file).concat(".partial");
  Archive<std::ofstream>(partial).transferCase(trainingCase);
  std::filesystem::rename(partial, file);
}

TrainingCase readCase(const std::filesystem::path& file) {
  TrainingCase result;
  Archive<std::ifstream>(file).transferCase(result);
  return result;
}

std::vector<TrainingCase> readCorpus(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == kCaseExtension) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  std::vector<TrainingCase> cases(files.size());
  parallelFor(static_cast<int>(files.size()), [&](int n) { cases[n] = readCase(files[n]); });
  return cases;
}

}  // namespace endplate
