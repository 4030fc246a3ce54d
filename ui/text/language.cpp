#include "ui/text/language.h"

#include <QCoreApplication>
#include <QTranslator>

namespace endplate {

void speakLanguageOf(const QLocale& locale) {
  delete QCoreApplication::instance()->findChild<QTranslator*>();
  auto* translator = new QTranslator(QCoreApplication::instance());
  for (const QString& language : locale.uiLanguages(QLocale::TagSeparator::Underscore)) {
    // English has no file, so Qt's own search would pass it over for a later choice.
    if (QLocale(language).language() == QLocale::English) return;
    if (!translator->load(":/i18n/endplate_" + language + ".qm")) continue;
    QCoreApplication::installTranslator(translator);
    return;
  }
}

}  // namespace endplate
