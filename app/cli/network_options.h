#pragma once

#include "app/cli/command.h"
#include "core/io/network.h"

namespace endplate {

/// --tls-key, --tls-certificate and --tls-trusted.
void addTlsOptions(CLI::App& app, TlsFiles& files);

/// An option whose value is TITLE@HOST:PORT.
CLI::Option* addPacsOption(CLI::App& app, const std::string& name, Pacs& pacs, const QString& description);

inline std::optional<TlsFiles> ifAny(const TlsFiles& files) {
  if (files.key.empty() && files.certificate.empty() && files.trusted.empty()) return std::nullopt;
  return files;
}

}  // namespace endplate
