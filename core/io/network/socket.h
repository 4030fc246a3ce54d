#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <utility>

namespace endplate {

/// DCMTK can only listen on every interface, so the receiver accepts its own connections.
class Socket {
 public:
  Socket() = default;
  explicit Socket(int descriptor) : descriptor_(descriptor) {}
  Socket(Socket&& other) noexcept : descriptor_(other.release()) {}
  Socket& operator=(Socket&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket();

  /// Throws CannotListen.
  static Socket listen(const std::string& address, int port);
  [[nodiscard]] std::optional<Socket> accept(std::chrono::milliseconds timeout) const;

  [[nodiscard]] int localPort() const;
  [[nodiscard]] std::string peerAddress() const;
  [[nodiscard]] int descriptor() const { return descriptor_; }
  int release() { return std::exchange(descriptor_, -1); }
  /// A second handle on the same connection, which is closed separately.
  [[nodiscard]] Socket duplicate() const;
  /// Makes every read and write on any handle of this connection fail at once. Safe from any thread.
  void shutDown() const;
  /// DICOM writes a header and then its data, and would wait 40 ms for each acknowledgement in between.
  void sendAtOnce() const;
  /// Bounds each later read, including those of a TLS handshake.
  void setReadTimeout(std::chrono::seconds timeout) const;

 private:
  int descriptor_ = -1;
};

}  // namespace endplate
