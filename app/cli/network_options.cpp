#include "app/cli/network_options.h"

#include <QRegularExpression>

namespace endplate {

void addTlsOptions(CLI::App& app, TlsFiles& files) {
  // An empty name, as from a script's unset variable, must not turn TLS off.
  const auto add = [&](const char* name, std::filesystem::path& file, const QString& description) {
    app.add_option(name, file, description.toStdString())->check(CLI::ExistingFile)->option_text("FILE");
  };
  add("--tls-key", files.key, Cli::tr("Use TLS with this private key (PEM, no password)"));
  add("--tls-certificate", files.certificate, Cli::tr("The certificate of that key"));
  add("--tls-trusted", files.trusted,
      Cli::tr("Use TLS, and accept only these certificates or those that they issued"));
}

CLI::Option* addPacsOption(CLI::App& app, const std::string& name, Pacs& pacs, const QString& description) {
  const auto read = [name, &pacs](const std::string& text) {
    const auto match = QRegularExpression(R"(^(.+)@([^@:]+):(\d{1,5})$)").match(QString::fromStdString(text));
    if (!match.hasMatch())
      throw CLI::ValidationError(name, Cli::tr("Give it as TITLE@HOST:PORT.").toStdString());
    pacs.title = match.captured(1).toStdString();
    pacs.host = match.captured(2).toStdString();
    pacs.port = match.captured(3).toInt();
  };
  return app.add_option_function<std::string>(name, read, description.toStdString())
      ->option_text("TITLE@HOST:PORT");
}

}  // namespace endplate
