#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include "tests/ui/window_rig.h"
#include "ui/text/language.h"

namespace endplate::test {
namespace {

/// From "context|source|comment" to its finished translation, or to nothing.
std::map<QString, QString> messagesOf(const QString& path) {
  QFile file(path);
  std::map<QString, QString> messages;
  if (!file.open(QIODevice::ReadOnly)) return messages;
  QString context;
  QString key;
  for (QXmlStreamReader xml(&file); !xml.atEnd();) {
    if (xml.readNext() != QXmlStreamReader::StartElement) continue;
    if (xml.name() == u"name") {
      context = xml.readElementText();
    } else if (xml.name() == u"source") {
      key = context + '|' + xml.readElementText();
    } else if (xml.name() == u"comment") {
      key += '|' + xml.readElementText();
    } else if (xml.name() == u"translation") {
      messages[key] = xml.attributes().hasAttribute("type") ? QString() : xml.readElementText();
    }
  }
  return messages;
}

QStringList placeholdersOf(const QString& text) {
  static const QRegularExpression kPlaceholder(R"(%\d|--[a-z]+|\*\.[a-z]+)");
  QStringList found;
  for (const QRegularExpressionMatch& match : kPlaceholder.globalMatch(text)) found.append(match.captured());
  found.sort();
  return found;
}

}  // namespace

class TranslationsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void initTestCase() { isolateApplication(); }
  void cleanup() { speakLanguageOf(QLocale("en")); }

  void everyStringInTheSourcesIsTranslated() {
    const QDir root(ENDPLATE_SOURCE_DIR);
    const QString extracted = isolateApplication().filePath("sources.ts");
    QCOMPARE(
        QProcess::execute(ENDPLATE_LUPDATE, {"-silent", "-I", root.path(), "-extensions", "cpp,h",
                                             root.filePath("app"), root.filePath("ui"), "-ts", extracted}),
        0);
    const auto sources = messagesOf(extracted);
    QCOMPARE_GT(sources.size(), 400U);
    QStringList faults;
    for (const QString language : {"de", "zh_CN"}) {
      auto translations = messagesOf(root.filePath("translations/endplate_" + language + ".ts"));
      for (const auto& [key, none] : sources) {
        const QString& translation = translations[key];
        if (translation.isEmpty() || placeholdersOf(translation) != placeholdersOf(key))
          faults.append(language + ": " + key);
      }
    }
    QVERIFY2(faults.empty(), qPrintable("See translations/README.md.\n" + faults.join('\n')));
  }

  void noEnglishIsLeftInTheChineseWindow() {
    speakLanguageOf(QLocale("zh_CN"));
    WindowRig rig;
    QVERIFY(rig.open());
    for (const char* dialog : {"export", "settings"}) rig.find<QAction>(dialog)->trigger();
    QStringList texts;
    for (const auto* action : rig.window.findChildren<QAction*>()) texts.append(action->text());
    for (const auto* button : rig.window.findChildren<QAbstractButton*>()) texts.append(button->text());
    for (const auto* label : rig.window.findChildren<QLabel*>()) texts.append(label->text());
    QCOMPARE_GT(texts.size(), 150);
    QStringList english = texts.filter(QRegularExpression(R"(^\P{Han}*[a-z]{3}\P{Han}*$)"));
    english.removeDuplicates();
    english.sort();
    QCOMPARE(english, QStringList({"Known, <b>Kim", "vertebrae.json"}));
  }

  void theGermanWindowFitsASmallScreen() {
    speakLanguageOf(QLocale("de_AT"));
    WindowRig rig;
    QVERIFY(rig.open(KnownScan::withScrews().folder));
    QVERIFY(rig.text("researchUse").contains("Forschung"));
    for (const Qt::Key key : {Qt::Key_V, Qt::Key_F11}) {
      rig.key(key);
      QApplication::processEvents();
      QCOMPARE(rig.window.minimumSizeHint().expandedTo({1366, 700}), QSize(1366, 700));
    }
  }
};

}  // namespace endplate::test

QTEST_MAIN(endplate::test::TranslationsTest)
#include "translations_test.moc"
