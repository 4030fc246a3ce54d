#include "ui/viewmodels/vertebra_text.h"

#include <QLocale>

namespace endplate {

QString VertebraText::name(const Vertebra& vertebra) {
  const QString level = QString::fromStdString(nameOf(vertebra.level));
  return vertebra.levelSource == LevelSource::Guess ? tr("%1?", "a guessed level").arg(level) : level;
}

QString VertebraText::warnings(const Vertebra& vertebra) {
  QStringList words;
  if (vertebra.flags.contains(VertebraFlag::Doubtful)) words.append(tr("Doubtful"));
  if (vertebra.flags.contains(VertebraFlag::Disputed)) words.append(tr("Disputed"));
  if (vertebra.flags.contains(VertebraFlag::Gap)) words.append(tr("Missing slices"));
  if (vertebra.flags.contains(VertebraFlag::CutOff)) words.append(tr("Cut off"));
  if (vertebra.flags.contains(VertebraFlag::Metal)) words.append(tr("Metal"));
  return words.join(", ");
}

QString VertebraText::origin(const Vertebra& vertebra, const VertebraMarks& marks) {
  const std::array sources{tr("Level guessed"), tr("Level counted"), tr("Level confirmed")};
  QStringList words{sources.at(static_cast<std::size_t>(vertebra.levelSource))};
  if (!vertebra.mask) {
    words.append(tr("no mask"));
  } else if (marks.needsMask) {
    words.append(tr("old mask"));
  } else if (marks.ownCentroid || marks.ownAxes || marks.ownMask) {
    words.append(tr("edited"));
  }
  return words.join(", ");
}

QString VertebraText::value(const Measurement& measurement) {
  return measurement.points.size() == 2 ? millimetres(measurement.value()) : angle(measurement.value());
}

QString VertebraText::millimetres(double length) {
  return tr("%1 mm").arg(QLocale().toString(length, 'f', 1));
}

QString VertebraText::angle(double degrees) { return tr("%1°").arg(QLocale().toString(degrees, 'f', 1)); }

}  // namespace endplate
