#pragma once

#include <QLocale>

namespace endplate {

/// Words everything from now on in the first of the locale's languages that Endplate speaks. Needs the
/// application object.
void speakLanguageOf(const QLocale& locale = QLocale::system());

}  // namespace endplate
