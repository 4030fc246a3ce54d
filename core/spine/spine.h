#pragma once

#include <vector>

#include "core/spine/vertebra.h"

namespace endplate {

struct SpineFinding {
  enum class Code : std::uint8_t {
    NoVertebrae,
    /// The anatomy is turned against the scan's stated orientation; `number` is the angle in degrees.
    AnatomyContradictsTags,
    /// Two neighbours lie so far apart that a vertebra between them seems to be missing.
    VertebraMissing,
    /// The GPU failed, and the work went on with the CPU.
    GpuFailed,
  };

  Code code{};
  double number = 0;

  bool operator==(const SpineFinding&) const = default;
};

struct Spine {
  std::vector<Vertebra> vertebrae;  ///< From head to foot.
  std::vector<SpineFinding> findings;
  /// The top of the sacrum, if the analysis saw it. Only a landmark to count from; not stored.
  std::optional<Vertebra> sacrum;
};

inline constexpr int kFirstGuessLabel = 101;

/// Each vertebra's value in an exported mask: its VerSe number, or 101, 102, ... while it is a guess.
std::vector<int> exportLabels(const Spine& spine);

/// All masks on one grid, with the values of exportLabels. Where two overlap the higher score wins.
LabelImage mergeMasks(const Spine& spine, const Grid& grid);

}  // namespace endplate
