#include <QDirListing>
#include <QFile>
#include <QRegularExpression>
#include <QTest>
#include <array>

namespace endplate {
namespace {

/// What each file includes, by its path from the repository root.
using Includes = QMap<QString, QStringList>;

/// No file that matches `files` may reach a header that matches `forbidden`, not even through another.
struct Rule {
  const char* name;
  const char* files;
  const char* forbidden;
};

// Qt's headers are matched as "QtModule/QClass".
constexpr std::array kRules{
    Rule{"core stands alone", "^core/", "^(inference|render|ui|app)/|^vtk"},
    Rule{"only core/io reads and writes files", "^core/(?!io/)", "^core/io/"},
    Rule{"the simulation needs only Eigen", "^core/simulation/",
         "^(?!core/|Eigen/|unsupported/Eigen/|[a-z_]+$)"},
    Rule{"inference builds on a bare server", "^inference/", "^(core/io|render|ui|app)/|^vtk"},
    Rule{"render builds on core", "^render/", "^(core/io|inference|ui|app)/"},
    Rule{"no Qt below ui", "^(core|inference|render)/", "^Qt"},
    Rule{"DCMTK and ITK stay in core/io", "^(?!core/io/)", "^(dcmtk/|itk)"},
    Rule{"LibTorch stays with the networks", "^(?!inference/(networks|training)/)", "^(torch|ATen|c10)/"},
    Rule{"meshes need no OpenGL", "^render/mesh/", "^render/scenes/|^vtk(OpenGL|Render)|^GL/"},
    Rule{"ui knows no program", "^ui/", "^app/"},
    Rule{"view-models have no widgets and no VTK", "^ui/(viewmodels|commands)/",
         "^(QtWidgets|ui/views)/|^vtk|QVTK"},
    Rule{"wording needs only Qt Core", "^ui/text/", "^Qt(?!Core/)|^vtk"},
};

QString withQtModule(const QString& header) {
  if (header.contains('/') || !header.startsWith('q', Qt::CaseInsensitive)) return header;
  const QDir qt(ENDPLATE_QT_CORE_INCLUDE "/..");
  for (const QString& module : qt.entryList({"Qt*"}, QDir::Dirs)) {
    if (qt.exists(module + '/' + header)) return module + '/' + header;
  }
  return header;
}

Includes scanSources() {
  const QDir root(ENDPLATE_SOURCE_DIR);
  const QRegularExpression directive(R"(^\s*#\s*include\s*[<\x22]([^>\x22]+))",
                                     QRegularExpression::MultilineOption);
  Includes includes;
  for (const char* folder : {"app", "core", "inference", "render", "ui"}) {
    for (const auto& entry :
         QDirListing(root.filePath(folder), {"*.h", "*.cpp"}, QDirListing::IteratorFlag::Recursive)) {
      QFile file(entry.filePath());
      if (!file.open(QFile::ReadOnly)) qFatal() << "Cannot read" << entry.filePath();
      QStringList& headers = includes[root.relativeFilePath(entry.filePath())];
      for (const auto& match : directive.globalMatch(QString::fromUtf8(file.readAll()))) {
        headers.append(withQtModule(match.captured(1)));
      }
    }
  }
  return includes;
}

QStringList breachesOf(const Rule& rule, const Includes& includes) {
  const QRegularExpression forbidden(rule.forbidden);
  QStringList breaches;
  for (const QString& file : includes.keys().filter(QRegularExpression(rule.files))) {
    QStringList reached = includes[file];
    for (qsizetype n = 0; n < reached.size(); ++n) {
      if (forbidden.match(reached[n]).hasMatch()) breaches.append(file + " reaches " + reached[n]);
      for (const QString& next : includes.value(reached[n])) {
        if (!reached.contains(next)) reached.append(next);
      }
    }
  }
  return breaches;
}

QStringList allBreaches(const Includes& includes) {
  QStringList breaches;
  for (const Rule& rule : kRules) {
    for (const QString& breach : breachesOf(rule, includes)) breaches.append(breach + ", but " + rule.name);
  }
  return breaches;
}

}  // namespace

class LayersTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void sourcesKeepToTheirLayers() {
    const Includes includes = scanSources();
    QVERIFY(includes.value("core/spine/spine.h").contains("core/spine/vertebra.h"));
    const QStringList breaches = allBreaches(includes);
    QVERIFY2(breaches.isEmpty(), qPrintable(breaches.join('\n')));
  }

  void breachesAreFound() {
    QCOMPARE(allBreaches({{"core/spine/a.cpp", {withQtModule("QString"), withQtModule("queue")}}}).size(), 1);
    QCOMPARE(allBreaches({{"ui/viewmodels/a.cpp", {withQtModule("QLabel"), withQtModule("QObject")}}}).size(),
             1);
    QCOMPARE(allBreaches({{"app/a.cpp", {"core/io/b.h"}}, {"core/io/b.h", {"dcmtk/c.h"}}}).size(), 1);
  }
};

}  // namespace endplate

QTEST_APPLESS_MAIN(endplate::LayersTest)
#include "layers_test.moc"
