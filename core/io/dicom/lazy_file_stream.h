#pragma once

#include <filesystem>
#include <optional>

#include <dcmtk/dcmdata/dcistrmf.h>

namespace endplate {

/// DCMTK leaves long values on the disk, but not those of a deflated file: it allocates whatever length they
/// claim before it reads a byte. With this stream it skips them too, and inflates them again on first use.
class LazyFileStream : public DcmInputFileStream {
 public:
  explicit LazyFileStream(const std::filesystem::path& file)
      : DcmInputFileStream(file.c_str()), file_(file) {}

  OFCondition installCompressionFilter(E_StreamCompression filter) override {
    deflatedFrom_ = tell();
    return DcmInputFileStream::installCompressionFilter(filter);
  }

  // NOLINTBEGIN(*-owning-memory): DCMTK takes these over
  [[nodiscard]] DcmInputStreamFactory* newFactory() const override {
    if (!deflatedFrom_) return DcmInputFileStream::newFactory();
    return new Inflating(file_, *deflatedFrom_, tell() - *deflatedFrom_);
  }

 private:
  class Inflating : public DcmInputFileStreamFactory {
   public:
    Inflating(const std::filesystem::path& file, offile_off_t start, offile_off_t skipped)
        : DcmInputFileStreamFactory(file.c_str(), start), skipped_(skipped) {}

    [[nodiscard]] DcmInputStream* create() const override {
      DcmInputStream* stream = DcmInputFileStreamFactory::create();
      stream->installCompressionFilter(ESC_zlib);
      stream->skip(skipped_);
      return stream;
    }
    [[nodiscard]] DcmInputStreamFactory* clone() const override { return new Inflating(*this); }

   private:
    offile_off_t skipped_;
  };
  // NOLINTEND(*-owning-memory)

  std::filesystem::path file_;
  std::optional<offile_off_t> deflatedFrom_;
};

}  // namespace endplate
