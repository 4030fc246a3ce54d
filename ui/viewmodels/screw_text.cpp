#include "ui/viewmodels/screw_text.h"

#include <QLocale>

#include "ui/viewmodels/vertebra_text.h"

namespace endplate {
namespace {

QString letterOf(ScrewGrade grade) { return QString::fromUtf8(nameOf(grade)); }

}  // namespace

QString ScrewText::name(const Review& review, const Screw& screw) {
  const Vertebra* vertebra = review.find(screw.vertebraId);
  if (vertebra == nullptr) return tr("Screw");
  return (screw.side == Side::Left ? tr("%1 left") : tr("%1 right")).arg(VertebraText::name(*vertebra));
}

QString ScrewText::side(const Review& review, const Screw& screw) {
  if (review.find(screw.vertebraId) == nullptr) return tr("Screw");
  return screw.side == Side::Left ? tr("Left screw") : tr("Right screw");
}

QString ScrewText::grade(const ReviewedScrew& entry) {
  if (entry.confirmed) return letterOf(*entry.confirmed);
  return (entry.screw.grade ? letterOf(*entry.screw.grade) : QString()) + '?';
}

QString ScrewText::verdict(const ReviewedScrew& entry) {
  const std::optional<ScrewGrade>& proposed = entry.screw.grade;
  if (!entry.confirmed)
    return proposed ? tr("Grade %1 proposed, not confirmed").arg(letterOf(*proposed)) : tr("No grade");
  if (!proposed || proposed == entry.confirmed)
    return tr("Grade %1, confirmed").arg(letterOf(*entry.confirmed));
  return tr("Grade %1, confirmed; %2 was proposed").arg(letterOf(*entry.confirmed), letterOf(*proposed));
}

QString ScrewText::breach(const ReviewedScrew& entry) {
  const Screw& screw = entry.screw;
  if (entry.needsAssessing) return tr("Not yet measured");
  if (!screw.breach) return tr("No mask to measure in");
  if (!screw.grade) return tr("Cannot be judged");
  if (screw.grade == ScrewGrade::A) return tr("No breach");
  const std::array sentences{tr("%1 medial"), tr("%1 lateral"), tr("%1 superior"), tr("%1 inferior"),
                             tr("%1 anterior")};
  // Rounded down, so that 1.96 mm does not read as a B of 2.0 mm.
  return sentences.at(static_cast<std::size_t>(screw.breach->direction))
      .arg(VertebraText::millimetres(std::max(std::floor(screw.breach->depth * 10) / 10, 0.1)));
}

QString ScrewText::size(const Screw& screw) {
  return tr("%1 × %2 mm")
      .arg(QLocale().toString(screw.diameter, 'f', 1), QLocale().toString(screw.length(), 'f', 0));
}

QString ScrewText::planeTitle(Plane plane, bool onScrew) {
  if (onScrew) return plane == Plane::Coronal ? tr("Across") : tr("Along");
  return std::array{tr("Sagittal"), tr("Coronal"), tr("Axial")}.at(static_cast<std::size_t>(plane));
}

}  // namespace endplate
