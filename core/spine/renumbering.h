#pragma once

#include "core/spine/review.h"

namespace endplate {

/// The level `steps` vertebrae further down, or up if negative; none beyond C1 and L6.
std::optional<Level> countFrom(Level level, int steps, int thoracicCount);

/// Names one vertebra and counts its neighbours from it. Counting stops where a vertebra seems to be
/// missing: beyond that, a level stays known only if it was known before and is still in order.
void setLevel(Review& review, int id, Level level);

/// Makes every level a guess, with this one at `index`.
void guessLevels(Review& review, std::size_t index, Level level);

/// 11 for a missing twelfth rib, 13 for a T13. Levels are counted again.
void setThoracicCount(Review& review, int count);

/// 11 or 13 if the spine's own levels imply it, else 12.
int thoracicCountOf(const Spine& spine);

/// Gives the vertebra that was just put at `index` the level that follows from its neighbours.
void numberAdded(Review& review, std::size_t index);

/// Call after this vertebra was taken out of the spine.
void numberWithout(Review& review, const Vertebra& removed);

/// Restores order after any other change of the sequence. What no longer follows becomes a guess.
void recount(Review& review);

}  // namespace endplate
