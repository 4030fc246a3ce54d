#include "ui/viewmodels/network_settings.h"

#include <QSettings>

#include "ui/text/locations.h"

namespace endplate {
namespace {

constexpr auto kGroup = "v1/network";

template <class Settings, class Visit>
void forEachField(Settings& settings, Visit visit) {
  visit("receive", settings.receive);
  visit("address", settings.address);
  visit("port", settings.port);
  visit("title", settings.title);
  visit("allowedTitles", settings.allowedTitles);
  visit("store", settings.store);
  visit("receiveWithTls", settings.receiveWithTls);
  visit("watch", settings.watch);
  visit("watchedFolder", settings.watchedFolder);
  visit("pacsHost", settings.pacsHost);
  visit("pacsPort", settings.pacsPort);
  visit("pacsTitle", settings.pacsTitle);
  visit("sendWithTls", settings.sendWithTls);
  visit("tlsKey", settings.tlsKey);
  visit("tlsCertificate", settings.tlsCertificate);
  visit("tlsTrusted", settings.tlsTrusted);
}

std::optional<TlsFiles> tlsOf(const NetworkSettings& settings, bool wanted) {
  if (!wanted) return std::nullopt;
  return TlsFiles{.key = toPath(settings.tlsKey),
                  .certificate = toPath(settings.tlsCertificate),
                  .trusted = toPath(settings.tlsTrusted)};
}

}  // namespace

NetworkSettings NetworkSettings::load() {
  NetworkSettings settings{.store = toQString(reviewFolder().parent_path() / "received")};
  QSettings stored;
  stored.beginGroup(kGroup);
  forEachField(settings, [&]<class T>(const char* name, T& value) {
    value = stored.value(name, value).template value<T>();
  });
  return settings;
}

void NetworkSettings::save() const {
  QSettings stored;
  stored.beginGroup(kGroup);
  forEachField(*this, [&](const char* name, const auto& value) { stored.setValue(name, value); });
}

ReceiverSettings NetworkSettings::receiver() const {
  ReceiverSettings settings{.address = address.toStdString(),
                            .port = port,
                            .title = title.toStdString(),
                            .store = toPath(store),
                            .tls = tlsOf(*this, receiveWithTls)};
  for (const QString& caller : allowedTitles.split(',')) {
    if (!caller.trimmed().isEmpty()) settings.allowedTitles.push_back(caller.trimmed().toStdString());
  }
  return settings;
}

Pacs NetworkSettings::pacs() const {
  return {.host = pacsHost.toStdString(),
          .port = pacsPort,
          .title = pacsTitle.toStdString(),
          .ourTitle = title.toStdString(),
          .tls = tlsOf(*this, sendWithTls)};
}

}  // namespace endplate
