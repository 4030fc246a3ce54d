#include <atomic>
#include <list>
#include <thread>

#include "core/io/network/association.h"
#include "core/io/network/transport.h"

namespace endplate {
namespace {

constexpr std::chrono::milliseconds kTick{50};

ReceiverSettings checked(ReceiverSettings settings) {
  requireAeTitle(settings.title);
  std::ranges::for_each(settings.allowedTitles, requireAeTitle);
  if (settings.allowedTitles.empty()) fail(Problem::Code::NoCallerAllowed, {});
  return settings;
}

struct Connection {
  explicit Connection(Socket accepted) : socket(std::move(accepted)) {}
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() { socket.shutDown(); }

  Socket socket;
  std::atomic<bool> done = false;
  std::jthread thread;
};

}  // namespace

class Receiver::Server {
 public:
  Server(const ReceiverSettings& settings, ArrivalHandlers handlers)
      : settings_(checked(settings)),
        transport_(transportFor(settings.tls, NET_ACCEPTOR)),
        listener_(Socket::listen(settings.address, settings.port)),
        inbox_(settings.store, settings.patience, std::move(handlers)),
        acceptor_([this](const std::stop_token& stop) { accept(stop); }),
        announcer_([this](const std::stop_token& stop) { announce(stop); }) {}

  [[nodiscard]] int port() const { return listener_.localPort(); }

 private:
  void accept(const std::stop_token& stop) {
    std::list<Connection> connections;
    bool wasFull = false;
    while (!stop.stop_requested()) {
      connections.remove_if([](const Connection& connection) { return connection.done.load(); });
      std::optional<Socket> socket = listener_.accept(kTick);
      if (!socket) continue;
      const bool full = std::ranges::count_if(connections, [](const Connection& connection) {
                          return !connection.done;
                        }) >= settings_.maxConnections;
      if (full && !wasFull)
        inbox_.notify({.code = Problem::Code::TooManyConnections,
                       .numbers = {static_cast<double>(settings_.maxConnections)}});
      wasFull = full;
      if (full) continue;
      Connection& connection = connections.emplace_back(std::move(*socket));
      connection.thread = std::jthread([this, &connection] {
        serveAssociation(connection.socket, settings_, *transport_, inbox_);
        connection.done = true;
      });
    }
  }

  void announce(const std::stop_token& stop) try {
    while (!stop.stop_requested()) {
      inbox_.announce({.stop = stop});
      std::this_thread::sleep_for(kTick);
    }
  } catch (const Cancelled&) {
    return;
  }

  ReceiverSettings settings_;
  std::unique_ptr<DcmTransportLayer> transport_;
  Socket listener_;
  Inbox inbox_;
  std::jthread acceptor_;
  std::jthread announcer_;
};

Receiver::Receiver(const ReceiverSettings& settings, ArrivalHandlers handlers)
    : server_(std::make_unique<Server>(settings, std::move(handlers))) {}

Receiver::~Receiver() = default;

int Receiver::port() const { return server_->port(); }

}  // namespace endplate
