#pragma once

#include <filesystem>

#include "core/execution/work.h"

namespace endplate {

struct Expansion {
  int phantoms = 8;
  int simulations = 24;
};

/// Adds phantoms, and C-arm scans simulated from the corpus's own scans, to a packed corpus. They are made
/// where the training runs because they are far larger than what they are made from. Those already
/// there are kept.
void expandCorpus(const std::filesystem::path& corpus, const Expansion& expansion, std::uint64_t seed,
                  const Work& work = {});

}  // namespace endplate
