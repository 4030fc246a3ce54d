#pragma once

#include <dcmtk/dcmnet/assoc.h>
#include <dcmtk/dcmnet/dcmlayer.h>

#include "core/io/network.h"

namespace endplate {

/// Sets DCMTK's global network options, once.
void prepareNetwork();

void requireAeTitle(const std::string& title);

/// Plain TCP without `tls`; else TLS 1.2 or later, as DICOM's BCP 195 profile has it. That holds
/// whatever DCMTK is told about security.
std::unique_ptr<DcmTransportLayer> transportFor(const std::optional<TlsFiles>& tls, T_ASC_NetworkRole role);

/// The last and most specific of the reasons that DCMTK chains together.
std::string reasonOf(const OFCondition& status);

}  // namespace endplate
