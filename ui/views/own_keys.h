#pragma once

#include <QKeySequence>
#include <array>
#include <map>

class QAction;

namespace endplate {

/// The keys that the user gave to commands, for a pedal or a clicker that sends something unusual.
/// Such a key comes on top of the command's usual ones, and is taken from any command that had it.
class OwnKeys {
 public:
  static constexpr std::array kCommands{"next",  "previous", "nextScrew",  "reviewed",
                                        "canal", "overview", "openArrived"};

  /// Empty if the command has none.
  static QKeySequence of(const QString& command);
  static void set(const QString& command, const QKeySequence& key);

  void applyTo(const QList<QAction*>& actions);

 private:
  std::map<QAction*, QList<QKeySequence>> usual_;
};

}  // namespace endplate
