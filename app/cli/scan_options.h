#pragma once

#include "app/cli/command.h"
#include "core/io/if_exists.h"
#include "core/io/scan.h"

namespace endplate {

/// SCAN and --series, for every command that opens a scan.
struct ScanOptions {
  std::filesystem::path path;
  std::optional<int> series;

  void addTo(CLI::App& app);
  /// Lists the series on standard error if it is not clear which to open.
  [[nodiscard]] Scan load(const Work& work) const;
};

/// --replace, for every command that writes files.
void addReplaceFlag(CLI::App& app, IfExists& ifExists);

/// A few lines about one series.
QString summaryOf(const Series& series);

void printWarnings(const std::vector<std::string>& warnings);

}  // namespace endplate
