#pragma once

#include <QColor>
#include <QFont>

class QComboBox;
class QLabel;
class QString;

namespace endplate::theme {

/// The colours that code paints with. Those of stock widgets are in resources/style.qss.
inline constexpr QColor kText(0xe8, 0xec, 0xf1);
inline constexpr QColor kQuietText(0x9a, 0xa6, 0xb4);
inline constexpr QColor kWarning(0xf5, 0xb9, 0x55);
inline constexpr QColor kGood(0x6f, 0xd6, 0x9a);
inline constexpr QColor kSelection(0x24, 0x3b, 0x58);
inline constexpr QColor kMeasure(0xff, 0xf3, 0xb0);

/// Dark style, palette, font and icon for the whole application.
void apply();

QFont font(int pixels, QFont::Weight weight = QFont::Normal);

/// A label that never reads its text as markup, since that may come from a file. `name` is its id in the
/// style sheet.
QLabel* label(const char* name, const QString& text);
/// The same, wrapping its words.
QLabel* paragraph(const char* name, const QString& text);

/// For a box that edits the review: it takes neither the window's keys nor a stray turn of the wheel.
void prepareChoice(QComboBox& box);

}  // namespace endplate::theme
