#pragma once

#include "app/cli/command.h"
#include "core/io/export.h"

namespace endplate {

/// -o, --format and --replace, for the commands that write results.
struct OutputOptions {
  std::filesystem::path folder;
  ExportOptions options;

  void addTo(CLI::App& app);
  /// Adds the meshes and warnings, writes the files, and prints the vertebrae.
  void write(Results results, const Work& work) const;
};

}  // namespace endplate
