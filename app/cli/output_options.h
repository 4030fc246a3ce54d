#pragma once

#include "app/cli/command.h"
#include "core/io/export.h"

namespace endplate {

/// What the commands that write results are told about them.
struct OutputOptions {
  std::filesystem::path folder;
  ExportOptions options;
  bool anonymous = false;
  bool skipImpossible = false;  ///< Leave out, with a warning, the formats that whyNot rules out.

  /// -o, --replace and the options of addFormatsTo.
  void addTo(CLI::App& app);
  /// --format, --report and --anonymous.
  void addFormatsTo(CLI::App& app);
  /// Makes the meshes and the report, writes the files, and prints the vertebrae.
  void write(const Scan& scan, const Review& review, std::vector<std::pair<std::string, double>> seconds,
             const Work& work) const;
};

}  // namespace endplate
