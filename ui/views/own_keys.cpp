#include "ui/views/own_keys.h"

#include <QAction>
#include <QSettings>

namespace endplate {

QKeySequence OwnKeys::of(const QString& command) {
  return QKeySequence::fromString(QSettings().value("v1/keys/" + command).toString());
}

void OwnKeys::set(const QString& command, const QKeySequence& key) {
  QSettings().setValue("v1/keys/" + command, key.toString());
}

void OwnKeys::applyTo(const QList<QAction*>& actions) {
  // If two commands were given one key, the first gets it: Qt would run neither.
  std::map<QKeySequence, QString> owners;
  for (const char* command : kCommands) {
    if (const QKeySequence key = of(command); !key.isEmpty()) owners.emplace(key, command);
  }
  for (QAction* action : actions) {
    QList<QKeySequence> keys = usual_.try_emplace(action, action->shortcuts()).first->second;
    for (const auto& [key, owner] : owners) {
      keys.removeAll(key);
      if (owner == action->objectName()) keys.prepend(key);
    }
    action->setShortcuts(keys);
  }
}

}  // namespace endplate
