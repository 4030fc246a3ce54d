#pragma once

#include <QCoreApplication>

#include "core/spine/review.h"
#include "render/scenes/view_frame.h"

namespace endplate {

/// How the window and the report word a screw. A proposal is never worded as a fact.
class ScrewText {
  Q_DECLARE_TR_FUNCTIONS(ScrewText)

 public:
  /// "L3 left".
  static QString name(const Review& review, const Screw& screw);
  /// "Left screw", for a place where its vertebra is already named.
  static QString side(const Review& review, const Screw& screw);
  /// "B" if confirmed, "B?" if proposed, "?" if it cannot be judged.
  static QString grade(const ReviewedScrew& entry);
  /// "Grade B, confirmed", in words.
  static QString verdict(const ReviewedScrew& entry);
  /// "Medial breach, 1.2 mm", or why there is no such measurement.
  static QString breach(const ReviewedScrew& entry);
  /// "6.0 × 45 mm".
  static QString size(const Screw& screw);
  /// The title of a slice, which is another while the planes follow a screw.
  static QString planeTitle(Plane plane, bool onScrew);
};

}  // namespace endplate
