#pragma once

#include "core/io/network/inbox.h"
#include "core/io/network/socket.h"

class DcmTransportLayer;

namespace endplate {

/// Serves one caller until it hangs up, is silent for too long, or `socket` is shut down.
void serveAssociation(const Socket& socket, const ReceiverSettings& settings, DcmTransportLayer& transport,
                      Inbox& inbox);

}  // namespace endplate
