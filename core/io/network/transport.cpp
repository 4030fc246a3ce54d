#include "core/io/network/transport.h"

#include <csignal>
#include <mutex>

#include <dcmtk/dcmtls/tlslayer.h>

#include "core/io/dicom/dicom_text.h"
#include "core/io/dicom/toolkit.h"
#include "core/io/files/input_file.h"
#include "core/io/network/socket.h"

namespace endplate {

using enum Problem::Code;

namespace {

std::unique_ptr<DcmTransportLayer> tlsLayerFor(const TlsFiles& tls, T_ASC_NetworkRole role) {
  auto layer = std::make_unique<DcmTLSTransportLayer>(role, nullptr, OFTrue);
  const auto check = [](const OFCondition& status, const std::filesystem::path& file) {
    if (status.bad()) failWith(BadTlsFile, file, reasonOf(status));
  };
  const auto readable = [](const std::filesystem::path& file) {
    if (file.empty()) fail(TlsFileMissing, {});
    const InputFile input(file);
    return file.string();
  };
  check(layer->setTLSProfile(TSP_Profile_BCP_195_RFC_8996), {});
  if (role == NET_ACCEPTOR || !tls.key.empty() || !tls.certificate.empty()) {
    layer->setPrivateKeyPasswd("");  // Or OpenSSL would ask on the terminal.
    check(layer->setPrivateKeyFile(readable(tls.key).c_str(), DCF_Filetype_PEM), tls.key);
    check(layer->setCertificateFile(readable(tls.certificate).c_str(), DCF_Filetype_PEM,
                                    layer->getTLSProfile()),
          tls.certificate);
    if (!layer->checkPrivateKeyMatchesCertificate())
      failWith(BadTlsFile, tls.key, "the key is not the certificate's");
  }
  const bool verifies = role == NET_REQUESTOR || !tls.trusted.empty();
  if (verifies)
    check(layer->addTrustedCertificateFile(readable(tls.trusted).c_str(), DCF_Filetype_PEM), tls.trusted);
  layer->setCertificateVerification(verifies ? DCV_requireCertificate : DCV_ignoreCertificate);
  check(layer->activateCipherSuites(), {});
  return layer;
}

class Transport : public DcmTransportLayer {
 public:
  explicit Transport(std::unique_ptr<DcmTransportLayer> tls) : tls_(std::move(tls)) {}

  DcmTransportConnection* createConnection(DcmNativeSocketType descriptor, OFBool /*secure*/) override {
    Socket socket(descriptor);
    socket.sendAtOnce();
    return tls_ ? tls_->createConnection(socket.release(), OFTrue)
                : DcmTransportLayer::createConnection(socket.release(), OFFalse);
  }

 private:
  std::unique_ptr<DcmTransportLayer> tls_;
};

}  // namespace

bool isAeTitle(std::string_view title) {
  constexpr std::size_t kLongest = 16;
  return !title.empty() && title.size() <= kLongest && title.front() != ' ' && title.back() != ' ' &&
         std::ranges::all_of(title,
                             [](char letter) { return letter >= ' ' && letter <= '~' && letter != '\\'; });
}

void requireAeTitle(const std::string& title) {
  if (!isAeTitle(title)) failWith(BadTitle, {}, asciiOnly(title));
}

void prepareNetwork() {
  static std::once_flag once;
  std::call_once(once, [] {
    prepareToolkit();
    for (const char* logger : {"dcmtk.dcmnet", "dcmtk.dcmtls"})
      OFLog::getLogger(logger).setLogLevel(OFLogger::OFF_LOG_LEVEL);
    dcmDisableGethostbyaddr.set(OFTrue);
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);  // A peer that hangs up must not end the program.
#endif
  });
}

std::unique_ptr<DcmTransportLayer> transportFor(const std::optional<TlsFiles>& tls, T_ASC_NetworkRole role) {
  prepareNetwork();
  return std::make_unique<Transport>(tls ? tlsLayerFor(*tls, role) : nullptr);
}

std::string reasonOf(const OFCondition& status) {
  std::string text = status.text();
  if (const std::size_t lastLine = text.rfind('\n'); lastLine != std::string::npos) {
    text.erase(0, text.find(' ', lastLine) + 1);  // Each line after the first starts with a code.
  }
  return asciiOnly(text);
}

}  // namespace endplate
