#include "app/train/training_run.h"

#include <format>
#include <iostream>

#include <CLI/App.hpp>
#include <CLI/ExtraValidators.hpp>

#include "inference/model/torch_module.h"

namespace endplate {

namespace {

std::map<std::string, std::optional<Method>> networksByName() {
  std::map<std::string, std::optional<Method>> networks{{"segmenter", std::nullopt}};
  for (const Method method : kMethods) networks.emplace(nameOf(method), method);
  return networks;
}

}  // namespace

void addDeviceOption(CLI::App& app, Device& device) {
  const std::map<std::string, Device> names{
      {"auto", Device::Auto}, {"cpu", Device::Cpu}, {"cuda", Device::Cuda}};
  app.add_option_function<std::string>(
         "--device", [&device, names](const std::string& name) { device = names.at(name); },
         "Where the networks run; auto takes a GPU if there is one")
      ->check(CLI::IsMember(names));
}

TrainingRun::TrainingRun(CLI::App& app) {
  app.option_defaults()->always_capture_default();
  app.add_option("-o,--output", plan_.output, "The model folder to write; a stopped run resumes from it")
      ->required();
  app.add_option("--from", plan_.start, "A model folder to fine-tune")->check(CLI::ExistingDirectory);
  app.add_option("--networks", networks_, "Which to train, one after the other")
      ->delimiter(',')
      ->check(CLI::IsMember(networksByName()));
  app.add_option("--steps", plan_.steps, "Steps for each network; 0 only prepares the corpus")
      ->check(CLI::NonNegativeNumber);
  app.add_option("--minutes", plan_.minutes, "Fit each network's schedule into this time")
      ->check(CLI::NonNegativeNumber);
  app.add_option("--batch", plan_.batch, "Samples in a step")->check(CLI::Range(2, 256));
  app.add_option("--learning-rate", plan_.learningRate, "At its peak")->check(CLI::PositiveNumber);
  app.add_option("--seed", plan_.seed, "Decides every random draw");
  app.add_option("--phantoms", expansion_.phantoms, "Phantom spines to add")->check(CLI::NonNegativeNumber);
  app.add_option("--simulations", expansion_.simulations, "Simulated C-arm scans to add")
      ->check(CLI::NonNegativeNumber);
  addDeviceOption(app, plan_.device);
}

void TrainingRun::run(const Work& work) const {
  std::cout << "Adding phantoms and simulated scans\n" << std::flush;
  expandCorpus(corpus(), expansion_, plan_.seed, work);
  if (plan_.steps == 0) return;
  if (!std::filesystem::exists(plan_.output / kDescriptionFile)) {
    writeDescription(plan_.start.empty() ? ModelDescription{} : readDescription(plan_.start), plan_.output);
  }
  // A fine-tuned model is whole, whichever of its networks are trained.
  for (const auto& [name, method] : networksByName()) {
    if (plan_.start.empty() || !exists(plan_.start / weightsFile(method))) continue;
    copy_file(plan_.start / weightsFile(method), plan_.output / weightsFile(method),
              std::filesystem::copy_options::skip_existing);
  }
  for (const std::string& name : networks_) {
    TrainingPlan plan = plan_;
    plan.method = networksByName().at(name);
    plan.corpus = corpus();
    plan.checkpoint = corpus().parent_path() / (name + ".checkpoint");
    const bool finished = torchModule().train(plan, [&](const TrainingProgress& progress) {
      std::string line = std::format("{} {:3.0f}%  step {}  {:.0f} s", name,
                                     100 * std::min(progress.fraction, 1.0), progress.step, progress.seconds);
      for (const auto& [figure, value] : progress.figures) line += std::format("  {} {:.3f}", figure, value);
      std::cout << line << '\n' << std::flush;
      return !work.stop.stop_requested();
    });
    if (!finished) throw Cancelled();
  }
}

}  // namespace endplate
