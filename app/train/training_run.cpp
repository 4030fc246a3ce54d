#include "app/train/training_run.h"

#include <format>
#include <iostream>

#include <CLI/App.hpp>
#include <CLI/ExtraValidators.hpp>

#include "inference/model/torch_module.h"

namespace endplate {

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
  app.add_option("--only", only_, "Train one network alone")->check(CLI::IsMember({"detector", "segmenter"}));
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
  for (const auto& [name, network, weights] :
       {std::tuple("detector", NetworkKind::Detector, kDetectorFile),
        std::tuple("segmenter", NetworkKind::Segmenter, kSegmenterFile)}) {
    if (!only_.empty() && only_ != name) {
      // The folder should be a whole model even so.
      if (!plan_.start.empty())
        copy_file(plan_.start / weights, plan_.output / weights,
                  std::filesystem::copy_options::skip_existing);
      continue;
    }
    TrainingPlan plan = plan_;
    plan.network = network;
    plan.corpus = corpus();
    plan.checkpoint = corpus().parent_path() / (std::string(name) + ".checkpoint");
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
