#pragma once

#include <QString>

#include "core/io/network.h"

namespace endplate {

/// How scans arrive and where results are sent. All of it is off until the user sets it up.
struct NetworkSettings {
  static NetworkSettings load();
  void save() const;

  [[nodiscard]] ReceiverSettings receiver() const;
  [[nodiscard]] Pacs pacs() const;
  bool operator==(const NetworkSettings&) const = default;

  bool receive = false;
  QString address = QString::fromStdString(ReceiverSettings().address);
  int port = ReceiverSettings().port;
  QString title = QString::fromStdString(ReceiverSettings().title);
  QString allowedTitles;  ///< Separated by commas.
  QString store;
  bool receiveWithTls = false;

  bool watch = false;
  QString watchedFolder;

  QString pacsHost;
  int pacsPort = Pacs().port;
  QString pacsTitle;
  bool sendWithTls = false;

  QString tlsKey;
  QString tlsCertificate;
  QString tlsTrusted;
};

}  // namespace endplate
