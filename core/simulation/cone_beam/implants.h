#pragma once

#include "core/simulation/cone_beam/metal_piece.h"
#include "core/spine/screw.h"
#include "core/spine/spine.h"

namespace endplate {

enum class Alloy : std::uint8_t { Titanium, Steel };

/// What the surgeon did.
struct ImplantPlan {
  int levels = 0;          ///< This many vertebrae near the centre of the scan get two pedicle screws.
  double misplaced = 0.3;  ///< The share of screws that is aimed badly.
  bool rods = true;
  bool cage = false;   ///< In the disc nearest to the centre.
  bool plate = false;  ///< In front of that disc.
  Alloy alloy = Alloy::Titanium;
};

struct Implants {
  std::vector<Screw> screws;  ///< The pedicle screws, each with its true breach and grade.
  std::vector<MetalPiece> pieces;
  std::set<int> vertebraIds;  ///< Those that hold or touch metal.
};

/// Implants for the vertebrae around the origin. C1 and those that are doubtful or lack a mask get none.
Implants placeImplants(const Spine& spine, const ImplantPlan& plan, std::uint64_t seed);

}  // namespace endplate
