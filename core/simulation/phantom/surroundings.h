#pragma once

#include "core/simulation/phantom/column.h"
#include "core/simulation/phantom/phantom.h"

namespace endplate {

/// Fat, muscles, organs, lungs, vessels and the cord, from head to pelvis, outermost first.
std::vector<PhantomPart> softTissues(const Column& column, const PhantomSpec& spec);

/// The rib of a thoracic segment on one side: 1 is left, -1 right.
Solid ribShape(const Segment& segment, double side, const PhantomSpec& spec);

Solid skullShape(const Segment& atlas, double scale);

Solid iliumShape(const Column& column, double side, double scale);

}  // namespace endplate
