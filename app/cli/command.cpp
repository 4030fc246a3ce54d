#include "app/cli/command.h"

#include <iostream>
#include <map>

namespace endplate {

void Command::addAll(CLI::App& program, Action& chosen) {
  std::map<std::string, Define> commands;
  for (const Command* command = first; command != nullptr; command = command->next_) {
    commands[command->name_] = command->define_;
  }
  for (const auto& [name, define] : commands) {
    CLI::App& app = *program.add_subcommand(name);
    app.callback([&chosen, action = define(app)] { chosen = action; });
  }
}

void print(const QString& line) { std::cout << line.toStdString() << '\n' << std::flush; }

void printNote(const QString& line) { std::cerr << line.toStdString() + '\n'; }

}  // namespace endplate
