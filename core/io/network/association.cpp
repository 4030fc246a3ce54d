#include "core/io/network/association.h"

#include <dcmtk/dcmnet/dimse.h>

#include "core/io/dicom/dicom_text.h"
#include "core/io/dicom/tags.h"
#include "core/io/network/forgiving_stream.h"
#include "core/io/network/transport.h"

namespace endplate {

namespace fs = std::filesystem;
using enum Problem::Code;

namespace {

/// DCMTK takes an accepted socket only through a global. This holds that global until DCMTK asks for a
/// connection, which is before it waits for the caller, so that a slow caller holds up no other.
class Handover : public DcmTransportLayer {
 public:
  Handover(const Socket& socket, std::chrono::seconds timeout, DcmTransportLayer& transport)
      : lock_(mutex()),
        socket_(&socket),
        copy_(socket.duplicate()),
        timeout_(timeout),
        transport_(&transport) {
    // Without a socket here, DCMTK would open a port of its own on every interface.
    if (copy_.descriptor() <= 0)
      throw std::system_error(std::make_error_code(std::errc::too_many_files_open));
    dcmExternalSocketHandle.set(copy_.descriptor());
  }

  DcmTransportConnection* createConnection(DcmNativeSocketType descriptor, OFBool secure) override {
    lock_.unlock();
    copy_.release();
    DcmTransportConnection* connection = transport_->createConnection(descriptor, secure);
    socket_->setReadTimeout(timeout_);
    return connection;
  }

 private:
  static std::mutex& mutex() {
    static std::mutex instance;
    return instance;
  }

  std::unique_lock<std::mutex> lock_;
  const Socket* socket_;
  Socket copy_;
  std::chrono::seconds timeout_;
  DcmTransportLayer* transport_;
};

std::string unpadded(std::string_view title) {
  title.remove_prefix(std::min(title.find_first_not_of(' '), title.size()));
  return asciiOnly(std::string(title.substr(0, title.find_last_not_of(' ') + 1)));
}

class Association {
 public:
  Association(const Socket& socket, const ReceiverSettings& settings, DcmTransportLayer& transport,
              Inbox& inbox)
      : socket_(&socket),
        settings_(&settings),
        inbox_(&inbox),
        peer_(socket.peerAddress()),
        handover_(socket, settings.timeout, transport) {}
  Association(const Association&) = delete;
  Association& operator=(const Association&) = delete;

  ~Association() {
    inbox_->close(delivery_, released_ && !lostAnImage_);
    if (association_ != nullptr) {
      ASC_dropSCPAssociation(association_, 1);
      ASC_destroyAssociation(&association_);
    }
    if (network_ != nullptr) ASC_dropNetwork(&network_);
  }

  void serve() {
    if (!negotiate()) return;
    OFCondition status;
    while (status.good()) status = answerNext();
    released_ = status == DUL_PEERREQUESTEDRELEASE;
    if (released_) {
      ASC_acknowledgeRelease(association_);
    } else {
      socket_->shutDown();
      inbox_->notify(
          {.code = TransferBroken, .numbers = {stored_}, .detail = peer_ + ": " + reasonOf(status)});
    }
  }

 private:
  [[nodiscard]] int timeout() const { return static_cast<int>(settings_->timeout.count()); }

  bool negotiate() {
    OFCondition status = ASC_initializeNetwork(NET_ACCEPTOR, 0, timeout(), &network_);
    if (status.good()) status = ASC_setTransportLayer(network_, &handover_, 0);
    if (status.good()) {
      status = ASC_receiveAssociation(network_, &association_, ASC_MAXIMUMPDUSIZE, nullptr, nullptr,
                                      settings_->tls.has_value(), DUL_NOBLOCK, timeout());
    }
    if (status.bad() || ASC_countPresentationContexts(association_->params) == 0) {
      socket_->shutDown();
      inbox_->notify(
          {.code = ConnectionFailed, .detail = peer_ + (status.bad() ? ": " + reasonOf(status) : "")});
      return false;
    }
    const std::string calling = unpadded(association_->params->DULparams.callingAPTitle);
    const std::string called = unpadded(association_->params->DULparams.calledAPTitle);
    peer_ = calling + '@' + peer_;
    const bool allowed = std::ranges::count(settings_->allowedTitles, calling) > 0;
    if (!allowed || called != settings_->title) {
      inbox_->notify(allowed ? Problem{.code = WrongTitleCalled, .detail = called}
                             : Problem{.code = CallerRefused, .detail = peer_});
      const T_ASC_RejectParameters rejection{
          ASC_RESULT_REJECTEDPERMANENT, ASC_SOURCE_SERVICEUSER,
          allowed ? ASC_REASON_SU_CALLEDAETITLENOTRECOGNIZED : ASC_REASON_SU_CALLINGAETITLENOTRECOGNIZED};
      ASC_rejectAssociation(association_, &rejection);
      return false;
    }
    // A scanner sends its localisers and dose reports along, and may give up if one is refused.
    std::vector<const char*> classes(dcmAllStorageSOPClassUIDs,
                                     dcmAllStorageSOPClassUIDs + numberOfDcmAllStorageSOPClassUIDs);
    classes.push_back(UID_VerificationSOPClass);
    std::vector<const char*> syntaxes = readableSyntaxes();
    return ASC_acceptContextsWithPreferredTransferSyntaxes(association_->params, classes.data(),
                                                           static_cast<int>(classes.size()), syntaxes.data(),
                                                           static_cast<int>(syntaxes.size()))
               .good() &&
           ASC_acknowledgeAssociation(association_).good();
  }

  OFCondition answerNext() {
    T_ASC_PresentationContextID context = 0;
    T_DIMSE_Message message{};  // NOLINT(*-invalid-enum-default-initialization)
    OFCondition status =
        DIMSE_receiveCommand(association_, DIMSE_NONBLOCKING, timeout(), &context, &message, nullptr);
    if (status.bad()) return status;
    if (message.CommandField == DIMSE_C_ECHO_RQ)
      return DIMSE_sendEchoResponse(association_, context, &message.msg.CEchoRQ, STATUS_Success, nullptr);
    if (message.CommandField != DIMSE_C_STORE_RQ) return DIMSE_BADCOMMANDTYPE;

    const fs::path temporary = inbox_->temporaryFile();
    T_DIMSE_C_StoreRSP response{.DataSetType = DIMSE_DATASET_NULL};
    try {
      status = receive(message.msg.CStoreRQ, context, temporary);
      if (status.good()) inbox_->file(temporary, delivery_);
      stored_ += status.good() ? 1 : 0;
    } catch (const IoError& error) {
      const bool damaged = error.problem.code == Corrupt || error.problem.code == Truncated;
      response.DimseStatus =
          damaged ? STATUS_STORE_Error_CannotUnderstand : STATUS_STORE_Refused_OutOfResources;
      if (!std::exchange(lostAnImage_, true))
        inbox_->notify(damaged ? Problem{.code = DamagedImageRefused, .detail = peer_} : error.problem);
    }
    std::error_code ignored;
    fs::remove(temporary, ignored);
    return status.good()
               ? DIMSE_sendStoreResponse(association_, context, &message.msg.CStoreRQ, &response, nullptr)
               : status;
  }

  /// Writes the bytes as they come. Fails if the connection does, and throws if the disk does.
  OFCondition receive(const T_DIMSE_C_StoreRQ& request, T_ASC_PresentationContextID context,
                      const fs::path& file) {
    std::error_code error;
    const std::uintmax_t free = fs::space(settings_->store, error).available;
    DcmOutputFileStream* opened = nullptr;
    if (free <= settings_->minFreeBytes ||
        DIMSE_createFilestream(file.c_str(), &request, association_, context, 1, &opened).bad()) {
      const int cause = errno;
      DIC_UL ignored = 0;
      DIMSE_ignoreDataSet(association_, DIMSE_NONBLOCKING, timeout(), &ignored, &ignored);
      if (free <= settings_->minFreeBytes)
        fail(DiskNearlyFull, settings_->store, {static_cast<double>(settings_->minFreeBytes)});
      failWith(CannotWrite, settings_->store, std::generic_category().message(cause));
    }
    const std::unique_ptr<DcmOutputFileStream> owner(opened);
    ForgivingStream stream(*opened);
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write, error);
    room_ = std::min(settings_->maxImageBytes, free - settings_->minFreeBytes);
    tooLarge_ = false;
    const auto watch = [](void* self, unsigned long bytes) {
      static_cast<Association*>(self)->checkSize(bytes);
    };
    T_ASC_PresentationContextID dataContext = 0;
    const OFCondition status = DIMSE_receiveDataSetInFile(association_, DIMSE_NONBLOCKING, timeout(),
                                                          &dataContext, &stream, watch, this);
    if (tooLarge_) fail(ImageTooLarge, {}, {static_cast<double>(room_)});
    error = stream.close();
    if (status.good() && error) failWith(CannotWrite, settings_->store, error.message());
    if (status == DUL_PEERREQUESTEDRELEASE || (status.good() && dataContext != context)) return DIMSE_BADDATA;
    return status;
  }

  /// Hangs up instead of answering, since there may be no end to what the caller sends.
  void checkSize(std::uint64_t bytes) {
    if (bytes <= room_) return;
    tooLarge_ = true;
    socket_->shutDown();
  }

  const Socket* socket_;
  const ReceiverSettings* settings_;
  Inbox* inbox_;
  std::string peer_;
  Handover handover_;
  T_ASC_Network* network_ = nullptr;
  T_ASC_Association* association_ = nullptr;
  Inbox::Delivery delivery_;
  std::uint64_t room_ = 0;
  double stored_ = 0;
  bool tooLarge_ = false;
  bool lostAnImage_ = false;
  bool released_ = false;
};

}  // namespace

void serveAssociation(const Socket& socket, const ReceiverSettings& settings, DcmTransportLayer& transport,
                      Inbox& inbox) try {
  Association(socket, settings, transport, inbox).serve();
} catch (const std::exception& error) {
  inbox.notify({.code = ConnectionFailed, .detail = error.what()});
}

}  // namespace endplate
