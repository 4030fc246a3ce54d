#include <map>

#include <dcmtk/dcmdata/dcmetinf.h>
#include <dcmtk/dcmnet/diutil.h>
#include <dcmtk/dcmnet/scu.h>

#include "core/io/dicom/toolkit.h"
#include "core/io/folders.h"
#include "core/io/network/transport.h"

namespace endplate {

namespace fs = std::filesystem;
using enum Problem::Code;

namespace {

constexpr int kConnectSeconds = 10;
constexpr int kAnswerSeconds = 60;

/// A SOP class, and the transfer syntax that a file has it in.
using Kind = std::pair<std::string, std::string>;

class Caller : public DcmSCU {
 public:
  Caller(const Pacs& pacs, DcmTransportLayer& transport, const std::vector<Kind>& kinds)
      : name_(pacs.title + '@' + pacs.host + ':' + std::to_string(pacs.port)) {
    requireAeTitle(pacs.title);
    requireAeTitle(pacs.ourTitle);
    if (pacs.host.empty() || pacs.port < 1 || pacs.port > UINT16_MAX) check(EC_IllegalParameter);
    setPeerHostName(pacs.host.c_str());
    setPeerPort(pacs.port);
    setPeerAETitle(pacs.title.c_str());
    setAETitle(pacs.ourTitle.c_str());
    setConnectionTimeout(kConnectSeconds);
    setACSETimeout(kConnectSeconds);
    setDIMSEBlockingMode(DIMSE_NONBLOCKING);
    setDIMSETimeout(kAnswerSeconds);
    for (const auto& [sopClass, syntax] : kinds) {
      OFList<OFString> syntaxes;
      syntaxes.push_back(syntax.c_str());
      // Every PACS takes this one, and DCMTK converts to it from the other plain ones.
      if (!DcmXfer(syntax.c_str()).usesEncapsulatedFormat() &&
          syntax != UID_LittleEndianImplicitTransferSyntax)
        syntaxes.push_back(UID_LittleEndianImplicitTransferSyntax);
      check(addPresentationContext(sopClass.c_str(), syntaxes));
    }
    check(initNetwork());
    check(useSecureConnection(&transport));
    const OFCondition status = negotiateAssociation();
    if (status == DUL_ASSOCIATIONREJECTED) failWith(PeerRejected, {}, name_);
    if (status != NET_EC_NoAcceptablePresentationContexts) check(status);
  }

  void check(const OFCondition& status) const {
    if (status.bad()) failWith(ConnectionFailed, {}, name_ + ": " + reasonOf(status));
  }

  T_ASC_PresentationContextID contextFor(const Kind& kind) {
    const auto find = [&](const char* syntax) {
      return findPresentationContextID(kind.first.c_str(), syntax);
    };
    const T_ASC_PresentationContextID context = find(kind.second.c_str());
    return context != 0 || DcmXfer(kind.second.c_str()).usesEncapsulatedFormat()
               ? context
               : find(UID_LittleEndianImplicitTransferSyntax);
  }

 private:
  std::string name_;
};

std::map<fs::path, Kind> dicomFilesAmong(const std::vector<fs::path>& paths, const Work& work) {
  std::map<fs::path, Kind> files;
  for (const fs::path& path : paths) {
    std::error_code ignored;
    for (const fs::path& file :
         fs::is_directory(path, ignored) ? filesIn(path, true, work) : std::vector{path}) {
      work.throwIfStopped();
      const ParsedFile parsed = parseDicom(file);
      if (parsed.damage) throw IoError(*parsed.damage);
      if (!parsed.content) continue;
      DcmDataset& data = *parsed.content->getDataset();
      const std::string sopClass = textOf(data, DCM_SOPClassUID);
      if (!sopClass.empty()) files[file] = {sopClass, DcmXfer(data.getOriginalXfer()).getXferID()};
    }
  }
  return files;
}

}  // namespace

void echo(const Pacs& pacs) {
  const auto transport = transportFor(pacs.tls, NET_REQUESTOR);
  Caller caller(pacs, *transport, {{UID_VerificationSOPClass, UID_LittleEndianImplicitTransferSyntax}});
  caller.check(caller.sendECHORequest(0));
  caller.releaseAssociation();
}

int send(const Pacs& pacs, const std::vector<fs::path>& paths, const Work& work) {
  const std::map<fs::path, Kind> files = dicomFilesAmong(paths, work);
  if (files.empty()) fail(NothingToSend, paths.empty() ? fs::path() : paths[0]);
  std::vector<Kind> kinds;
  for (const auto& [file, kind] : files) {
    if (std::ranges::count(kinds, kind) == 0) kinds.push_back(kind);
  }
  const auto transport = transportFor(pacs.tls, NET_REQUESTOR);
  Caller caller(pacs, *transport, kinds);
  for (const auto& [file, kind] : files) {
    if (caller.contextFor(kind) == 0)
      failWith(KindNotAccepted, file, nameOfUid(kind.first) + ", " + nameOfUid(kind.second));
  }
  int sent = 0;
  for (const auto& [file, kind] : files) {
    work.report(sent / static_cast<double>(files.size()));
    Uint16 status = 0;
    caller.check(caller.sendSTORERequest(caller.contextFor(kind), file.c_str(), nullptr, status));
    const bool stored = DICOM_SUCCESS_STATUS(status) || DICOM_WARNING_STATUS(status);
    if (!stored) failWith(NotStored, file, DU_cstoreStatusString(status), sent);
    ++sent;
  }
  caller.releaseAssociation();
  return sent;
}

}  // namespace endplate
