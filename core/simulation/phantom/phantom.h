#pragma once

#include "core/simulation/phantom/phantom_spec.h"
#include "core/simulation/shapes/solid.h"
#include "core/spine/spine.h"
#include "core/volume/volume.h"

namespace endplate {

/// One bone or organ.
struct PhantomPart {
  Solid solid;
  int label = 0;  ///< A VerSe number or a Tissue; 0 for fat.
  double hu = 0;
  double cortexHu = 0;
  double cortexThickness = 0;  ///< 0 for soft tissue.
};

/// What a vertebra was made to measure. C1 has neither body nor pedicles, so its lengths are 0.
struct PhantomVertebra {
  Level level = Level::L1;
  Pose pose;
  double anteriorHeight = 0;
  double middleHeight = 0;
  double posteriorHeight = 0;
  double pedicleWidth = 0;  ///< The same on both sides.
};

/// A synthetic patient as shapes, which are cheap to make and can be rendered on any grid.
struct Phantom {
  PhantomSpec spec;
  std::vector<PhantomVertebra> vertebrae;  ///< From head to foot.
  std::vector<PhantomPart> parts;          ///< Later ones cover earlier ones.
};

Phantom makePhantom(const PhantomSpec& spec = {});

/// An axial grid that holds every vertebra of the phantom whole.
Grid gridAround(const Phantom& phantom, double spacing = 0.9);

/// VerSe numbers and Tissue values; fat and air are 0.
LabelImage renderLabels(const Phantom& phantom, const Grid& grid);

/// 16-bit Hounsfield units, with partial volume and noise.
Volume renderCt(const Phantom& phantom, const Grid& grid);

/// Poses, confirmed levels and masks. Ids count from 1.
Spine trueSpine(const Phantom& phantom);

}  // namespace endplate
