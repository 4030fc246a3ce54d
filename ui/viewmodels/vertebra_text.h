#pragma once

#include <QCoreApplication>

#include "core/spine/review.h"

namespace endplate {

/// How the window words a vertebra. Every view takes its names from here, so none can show a guessed
/// level as a fact.
class VertebraText {
  Q_DECLARE_TR_FUNCTIONS(VertebraText)

 public:
  /// "L3", or "L3?" while it is a guess.
  static QString name(const Vertebra& vertebra);
  /// What calls for a look at it, such as "Cut off, Metal"; empty if nothing does.
  static QString warnings(const Vertebra& vertebra);
  /// Where its level comes from, and whether it was corrected.
  static QString origin(const Vertebra& vertebra, const VertebraMarks& marks);
  /// "23.4 mm" or "12.0°".
  static QString value(const Measurement& measurement);
  static QString millimetres(double length);
  static QString angle(double degrees);
};

}  // namespace endplate
