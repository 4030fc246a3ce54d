#include <iostream>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "app/train/training_run.h"

int main(int argc, char** argv) {
  try {
    CLI::App app(
        "Trains on a corpus that \"endplate-cli train --steps 0\" has packed. Needs nothing but LibTorch.");
    const endplate::TrainingRun training(app);
    CLI11_PARSE(app, argc, argv);
    training.run({});
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "Error: " << error.what() << '\n';
    return 1;
  }
}
