#include "core/simulation/phantom/phantom_spec.h"

#include "core/simulation/random.h"

namespace endplate {

PhantomSpec randomPhantomSpec(std::uint64_t seed) {
  Random random(seed);
  const auto levelBetween = [&](Level first, Level last) {
    return static_cast<Level>(labelOf(first) + random.below(labelOf(last) - labelOf(first) + 1));
  };
  const auto addRun = [&](std::set<Level>& levels) {
    const int start = labelOf(levelBetween(Level::C3, Level::L3));
    for (int more = random.below(3); more >= 0; --more) levels.insert(static_cast<Level>(start + more));
  };

  PhantomSpec spec{.seed = seed, .first = Level::C1, .last = Level::L6, .orientation = Mat3::Identity()};
  spec.hasT13 = random.chance(0.06);
  spec.hasL6 = random.chance(0.08);
  const bool child = random.chance(0.12);
  spec.scale = child ? random.uniform(0.6, 0.85) : random.uniform(0.86, 1.12);
  spec.individuality = 1;
  spec.discHeight = random.uniform(child ? 0.9 : 0.55, 1.2);
  spec.neckLordosis = random.uniform(-12, 35);
  spec.kyphosis = random.chance(0.12) ? random.uniform(50, 80) : random.uniform(15, 48);
  spec.lordosis = random.uniform(12, 52);
  spec.steepL5 = random.chance(0.25) ? random.uniform(8, 22) : 0;
  spec.scoliosis = random.chance(0.3) ? random.uniform(12, 55) : random.uniform(0, 8);
  spec.scoliosis *= random.sign();
  spec.apex = levelBetween(Level::T5, Level::L3);
  spec.curveLevels = random.uniform(3, 4.5);
  spec.boneDensity = random.uniform(child ? 0.8 : 0.35, 1.4);
  spec.noiseHu = random.uniform(6, 40);
  if (child) return spec;

  while (random.chance(0.35)) {
    const Level level = levelBetween(Level::T4, Level::L5);
    spec.collapsed[level] = random.uniform(0.2, 0.65);
  }
  while (random.chance(0.25)) addRun(spec.laminectomy);
  while (random.chance(0.2)) addRun(spec.fusedToNext);
  spec.osteophytes = random.chance(0.45) ? random.uniform(0.2, 1) : 0;
  return spec;
}

}  // namespace endplate
