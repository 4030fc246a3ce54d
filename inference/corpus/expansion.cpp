#include "inference/corpus/expansion.h"

#include "core/execution/parallel.h"
#include "core/simulation/cone_beam/cone_beam.h"
#include "core/simulation/phantom/phantom.h"
#include "core/spine/pose_from_mask.h"
#include "inference/corpus/view.h"

namespace endplate {
namespace {

/// A stretch of nine vertebrae, as often from either end of the spine as from its middle.
TrainingCase phantomCase(Draws& draws) {
  constexpr int kLastStart = labelOf(Level::L5) - 8;
  const int first = std::clamp(draws.below(3 * kLastStart) - kLastStart, 1, kLastStart);
  PhantomSpec spec = randomPhantomSpec(draws.bits());
  spec.first = static_cast<Level>(first);
  spec.last = first == kLastStart ? Level::L6 : static_cast<Level>(first + 8);
  const Phantom phantom = makePhantom(spec);
  LabelImage labels = renderLabels(phantom, gridAround(phantom, 1.1));
  const Spine truth = spineFromLabels(labels);
  return caseOfShape(CaseKind::Phantom, std::move(labels), truth);
}

TrainingCase simulatedCase(const TrainingCase& source, Draws& draws) {
  constexpr int kVoxels = 144;
  const Pose& around = pickVertebra(source, draws).pose;
  const Frame cube{around.canalCentre + draws.normalVector(10), around.axes * draws.turnUpTo(25)};
  Spine spine{.vertebrae = source.vertebrae};
  for (int n = 0; n < std::ssize(spine.vertebrae); ++n) spine.vertebrae[n].id = n + 1;
  ConeBeamSpec spec = randomConeBeamSpec(cube, kVoxels, draws.bits());
  // The networks' input does not depend on the grey scale, and a case keeps Hounsfield units best.
  spec.reconstruction.gain = 1;
  spec.reconstruction.offset = 0;
  // Metal is what real scans cannot teach. Were most screws well placed, they would give the pedicle away.
  if (spec.implants.levels == 0 && draws.chance(0.6)) spec.implants.levels = 4;
  spec.implants.misplaced = 0.6;
  const ConeBeamScan scan = simulateConeBeam(scanOf(source), spine, spec);

  // The truth is the source's, carried into the cube, and not what a label image of the cube would say.
  TrainingCase result = caseOfScan(CaseKind::Simulated, scan.volume, {});
  result.maskWeight = source.maskWeight * (source.kind == CaseKind::Labelled ? 1.5 : 1);
  for (const Vec3& point : source.unknown) result.unknown.push_back(cube.toLocal(point));
  for (const Vertebra& vertebra : scan.spine.vertebrae) {
    if (isInField(vertebra.pose.centroid)) {
      result.vertebrae.push_back(vertebra);
    } else {
      result.unknown.push_back(vertebra.pose.centroid);
    }
  }
  for (const Pose& sacrum : source.sacrum) {
    const Pose moved{.centroid = cube.toLocal(sacrum.centroid),
                     .canalCentre = cube.toLocal(sacrum.canalCentre),
                     .axes = cube.axes.transpose() * sacrum.axes,
                     .bodySize = sacrum.bodySize};
    if (source.voxels.grid().contains(sacrum.centroid)) {
      result.sacrum.push_back(moved);
    } else {
      result.unknown.push_back(moved.centroid);
    }
  }
  return result;
}

}  // namespace

void expandCorpus(const std::filesystem::path& corpus, const Expansion& expansion, std::uint64_t seed,
                  const Work& work) {
  const auto fileOf = [&](int n) {
    const bool phantom = n < expansion.phantoms;
    return corpus / ((phantom ? "phantom-" + std::to_string(n)
                              : "simulated-" + std::to_string(n - expansion.phantoms)) +
                     kCaseExtension);
  };
  std::vector<int> missing;
  for (int n = 0; n < expansion.phantoms + expansion.simulations; ++n) {
    if (!exists(fileOf(n))) missing.push_back(n);
  }
  if (missing.empty()) return;

  std::vector<TrainingCase> scans = readCorpus(corpus);
  std::erase_if(
      scans, [](const TrainingCase& item) { return item.isRendered() || item.kind == CaseKind::Simulated; });
  parallelFor(static_cast<int>(missing.size()), [&](int index) {
    work.throwIfStopped();
    const int n = missing[index];
    Draws draws(~seed, n, 0);
    if (n < expansion.phantoms) {
      writeCase(phantomCase(draws), fileOf(n));
    } else if (!scans.empty()) {
      writeCase(simulatedCase(scans[CasePicker(scans, {0.3, 0.7}, true).pick(draws)], draws), fileOf(n));
    }
  });
}

}  // namespace endplate
