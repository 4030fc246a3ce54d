#pragma once

#include "ui/drawing/colours.h"

class QComboBox;
class QLabel;
class QString;

namespace endplate::theme {

/// Dark style, palette, font and icon for the whole application.
void apply();

/// A label that never reads its text as markup, since that may come from a file. `name` is its id in the
/// style sheet.
QLabel* label(const char* name, const QString& text);
/// The same, wrapping its words.
QLabel* paragraph(const char* name, const QString& text);

/// For a box that edits the review: it takes neither the window's keys nor a stray turn of the wheel.
void prepareChoice(QComboBox& box);

}  // namespace endplate::theme
