#pragma once

#include <QColor>
#include <QFont>

namespace endplate::theme {

/// The colours that code paints with. Those of stock widgets are in resources/style.qss.
inline constexpr QColor kText(0xe8, 0xec, 0xf1);
inline constexpr QColor kQuietText(0x9a, 0xa6, 0xb4);
inline constexpr QColor kWarning(0xf5, 0xb9, 0x55);
inline constexpr QColor kGood(0x6f, 0xd6, 0x9a);
inline constexpr QColor kSelection(0x24, 0x3b, 0x58);
inline constexpr QColor kMeasure(0xff, 0xf3, 0xb0);

/// The application's font in another size.
inline QFont font(int pixels, QFont::Weight weight = QFont::Normal) {
  QFont result;
  result.setPixelSize(pixels);
  result.setWeight(weight);
  return result;
}

}  // namespace endplate::theme
