#include "core/spine/spine.h"

namespace endplate {

std::vector<int> exportLabels(const Spine& spine) {
  std::vector<int> labels;
  labels.reserve(spine.vertebrae.size());
  int nextGuess = kFirstGuessLabel;
  for (const Vertebra& vertebra : spine.vertebrae) {
    labels.push_back(vertebra.levelSource == LevelSource::Guess ? nextGuess++ : labelOf(vertebra.level));
  }
  return labels;
}

}  // namespace endplate
