#pragma once

#include <map>
#include <mutex>
#include <span>

#include "core/io/dicom/dicom_file.h"

namespace endplate {

/// Reads frames, from several threads at once, without parsing their files again.
class FrameReader {
 public:
  /// One word for each pixel; see decompress.
  void read(const Slice& slice, std::span<std::uint16_t> words);
  std::vector<std::uint16_t> read(const Slice& slice);

 private:
  using Bytes = std::vector<std::uint8_t>;
  std::shared_ptr<const Bytes> parsedPixels(const DicomFile& file);

  std::mutex mutex_;
  /// Of multi-frame files that need the parser, which can only give all frames at once.
  std::map<const DicomFile*, std::shared_ptr<const Bytes>> parsed_;
};

}  // namespace endplate
