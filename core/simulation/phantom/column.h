#pragma once

#include "core/simulation/phantom/dimensions.h"
#include "core/simulation/shapes/primitives.h"

namespace endplate {

/// A vertebra's size and place in the column, before it is given a shape.
struct Segment {
  Level level = Level::L1;
  Dimensions size;
  Drum body;
  Frame frame;  ///< At the centre of the body, with axes left, posterior, superior.

  /// These are in the segment's own frame. `side` is 1 for left and -1 for right.
  [[nodiscard]] Vec3 canalCentre() const;
  /// The middle of the pedicle at its narrowest.
  [[nodiscard]] Vec3 isthmus(double side) const;
  /// Along the pedicle, backwards.
  [[nodiscard]] Vec3 pedicleAxis(double side) const;
};

/// The whole spine in patient space, whichever stretch of it the spec asks for.
struct Column {
  std::vector<Segment> segments;  ///< From C1 down.
  Segment sacrum;                 ///< Its first segment; `level` means nothing.
  Frame trunk;                    ///< The patient's own axes.

  [[nodiscard]] const Segment& at(Level level) const;
};

Column layOutColumn(const PhantomSpec& spec);

bool isInStretch(Level level, const PhantomSpec& spec);

}  // namespace endplate
