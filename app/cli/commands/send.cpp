#include "app/cli/network_options.h"

namespace endplate {
namespace {

struct Options {
  std::vector<std::filesystem::path> paths;
  Pacs pacs;
  TlsFiles tls;
  bool echoOnly = false;
};

const Command kSend("send", [](CLI::App& app) -> Action {
  const auto options = std::make_shared<Options>();
  app.description(Cli::tr("Send DICOM files to a PACS").toStdString());
  CLI::Option* paths =
      app.add_option("PATH", options->paths, Cli::tr("Files, or folders such as an export's").toStdString());
  addPacsOption(app, "--to", options->pacs, Cli::tr("The PACS"))->required();
  app.add_option("--ae-title", options->pacs.ourTitle,
                 Cli::tr("The AE title by which it knows this program").toStdString())
      ->capture_default_str();
  app.add_flag("--echo", options->echoOnly, Cli::tr("Only test the connection").toStdString())
      ->excludes(paths);
  addTlsOptions(app, options->tls);
  return [options](const Work& work) {
    options->pacs.tls = ifAny(options->tls);
    if (options->echoOnly) {
      echo(options->pacs);
      print(Cli::tr("The PACS answers."));
    } else {
      print(Cli::tr("Files stored by the PACS: %1").arg(send(options->pacs, options->paths, work)));
    }
  };
});

}  // namespace
}  // namespace endplate
