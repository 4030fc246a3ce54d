#pragma once

#include <QCoreApplication>
#include <functional>
#include <string>

#include <CLI/App.hpp>
#include <CLI/ExtraValidators.hpp>

#include "core/execution/work.h"

namespace endplate {

/// What a command does once its options are parsed. It fails by throwing. Ctrl+C stops `work`.
using Action = std::function<void(const Work& work)>;

/// A subcommand. Defining one, in any file of this program, is all that it takes to add it:
///
///     const Command kHello("hello", [](CLI::App& app) -> Action { ... });
class Command {
 public:
  /// Describes `app`, adds options to it, and returns the action that reads them.
  using Define = Action (*)(CLI::App& app);

  Command(const char* name, Define define) noexcept : name_(name), define_(define) { first = this; }

  /// Adds every command to `program`, in alphabetical order. Parsing then sets `chosen`.
  static void addAll(CLI::App& program, Action& chosen);

 private:
  static inline const Command* first = nullptr;  // NOLINT(*-avoid-non-const-global-variables)

  const char* name_;
  Define define_;
  const Command* next_ = first;
};

struct Cli {
  Q_DECLARE_TR_FUNCTIONS(Cli)
};

/// A line on standard output.
void print(const QString& line);
/// A line on standard error.
void printNote(const QString& line);

}  // namespace endplate
