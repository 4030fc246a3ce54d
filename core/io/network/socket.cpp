#include "core/io/network/socket.h"

#include <cerrno>
#include <memory>
#include <thread>

#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "core/io/problem.h"

namespace endplate {
namespace {

/// The numeric address and port that getsockname or getpeername gives.
template <class Query>
std::pair<std::string, std::string> nameOf(int descriptor, Query query) {
  sockaddr_storage storage{};
  auto* address = reinterpret_cast<sockaddr*>(&storage);
  socklen_t length = sizeof storage;
  std::array<char, NI_MAXHOST> host{'?'};
  std::array<char, NI_MAXSERV> port{'0'};
  if (query(descriptor, address, &length) == 0) {
    getnameinfo(address, length, host.data(), host.size(), port.data(), port.size(),
                NI_NUMERICHOST | NI_NUMERICSERV);
  }
  return {host.data(), port.data()};
}

/// Kept from the programs that Endplate starts.
Socket own(int descriptor) {
  if (descriptor >= 0) fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  return Socket(descriptor);
}

}  // namespace

Socket::~Socket() {
  if (descriptor_ >= 0) close(descriptor_);
}

Socket Socket::listen(const std::string& address, int port) {
  const auto refuse = [&](const std::string& reason) {
    failWith(Problem::Code::CannotListen, {}, address + ": " + reason, port);
  };
  if (port < 0 || port > UINT16_MAX) refuse(std::make_error_code(std::errc::invalid_argument).message());
  addrinfo hints{};
  hints.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV;
  hints.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  if (const int error = getaddrinfo(address.c_str(), std::to_string(port).c_str(), &hints, &found))
    refuse(gai_strerror(error));
  const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> owner(found, freeaddrinfo);

  Socket listener = own(socket(found->ai_family, SOCK_STREAM, 0));
  const int descriptor = listener.descriptor_;
  const int yes = 1;
  // Not blocking, since a caller may be gone again between poll and accept.
  if (descriptor < 0 || setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
      fcntl(descriptor, F_SETFL, O_NONBLOCK) != 0 ||
      bind(descriptor, found->ai_addr, found->ai_addrlen) != 0 || ::listen(descriptor, SOMAXCONN) != 0) {
    refuse(std::generic_category().message(errno));
  }
  return listener;
}

std::optional<Socket> Socket::accept(std::chrono::milliseconds timeout) const {
  pollfd waiting{.fd = descriptor_, .events = POLLIN};
  if (poll(&waiting, 1, static_cast<int>(timeout.count())) <= 0) return std::nullopt;
  Socket connection = own(::accept(descriptor_, nullptr, nullptr));
  if (connection.descriptor_ < 0) {
    std::this_thread::sleep_for(timeout);  // Out of descriptors, poll would return at once again.
    return std::nullopt;
  }
  fcntl(connection.descriptor_, F_SETFL, 0);
  return connection;
}

int Socket::localPort() const { return std::stoi(nameOf(descriptor_, getsockname).second); }

std::string Socket::peerAddress() const { return nameOf(descriptor_, getpeername).first; }

Socket Socket::duplicate() const { return own(dup(descriptor_)); }

void Socket::shutDown() const { shutdown(descriptor_, SHUT_RDWR); }

void Socket::sendAtOnce() const {
  const int yes = 1;
  setsockopt(descriptor_, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
}

void Socket::setReadTimeout(std::chrono::seconds timeout) const {
  const timeval time{.tv_sec = timeout.count()};
  setsockopt(descriptor_, SOL_SOCKET, SO_RCVTIMEO, &time, sizeof time);
}

}  // namespace endplate
