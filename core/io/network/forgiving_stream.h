#pragma once

#include <cerrno>
#include <limits>
#include <system_error>

#include <dcmtk/dcmdata/dcostrmf.h>

namespace endplate {

/// Passes bytes on to a file, and keeps a failure to itself until the end. Told of one in the last
/// piece of an image, DCMTK would wait for further pieces, and the caller would get no answer.
class ForgivingStream : public DcmOutputStream {
 public:
  explicit ForgivingStream(DcmOutputFileStream& file) : DcmOutputStream(&consumer_), consumer_(file) {}

  std::error_code close() {
    if (consumer_.file->fclose().bad()) consumer_.noteFailure();
    return consumer_.error;
  }

 private:
  struct Consumer : DcmConsumer {
    explicit Consumer(DcmOutputFileStream& target) : file(&target) {}

    [[nodiscard]] OFBool good() const override { return OFTrue; }
    [[nodiscard]] OFCondition status() const override { return EC_Normal; }
    [[nodiscard]] OFBool isFlushed() const override { return OFTrue; }
    [[nodiscard]] offile_off_t avail() const override { return std::numeric_limits<Sint32>::max(); }
    void flush() override {}
    offile_off_t write(const void* bytes, offile_off_t count) override {
      if (!error && file->write(bytes, count) != count) noteFailure();
      return count;
    }
    void noteFailure() {
      if (!error) error.assign(errno != 0 ? errno : EIO, std::generic_category());
    }

    DcmOutputFileStream* file;
    std::error_code error;
  };

  Consumer consumer_;
};

}  // namespace endplate
