#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <clocale>
#include <cstdlib>
#include <iostream>

#include "app/desktop/networks.h"
#include "app/desktop/report_mode.h"
#include "app/installation/bundled_data.h"
#include "ui/text/language.h"
#include "ui/text/wording.h"
#include "ui/viewmodels/workspace.h"
#include "ui/views/main_window.h"
#include "ui/views/theme.h"

namespace endplate {
namespace {

/// A script that names an unreadable scan gets the reason and a failure, not a window to close.
void exitIfFirstScanFails(ScanOpener& opener) {
  const auto onFailure = QObject::connect(&opener, &ScanOpener::failed, [](const QString& message) {
    std::cerr << qPrintable(message) << '\n';
    QCoreApplication::exit(EXIT_FAILURE);
  });
  // It opened, is being chosen or was cancelled, so somebody is at the window.
  QObject::connect(
      &opener.job(), &Job::changed, &opener, [onFailure] { QObject::disconnect(onFailure); },
      Qt::SingleShotConnection);
}

/// Qt gives up at its start if there is no display, so this has to be known before the options are parsed.
bool needsDisplay(std::span<char*> arguments) {
  return std::ranges::none_of(arguments, [](std::string_view argument) {
    return argument.starts_with("--report") || argument == "--version" || argument == "--help";
  });
}

int run(QApplication& application) {
  QCommandLineParser parser;
  parser.setApplicationDescription(QCoreApplication::translate(
      "main", "Shows each vertebra of a CT or cone-beam scan in its standard planes. For research only."));
  parser.addPositionalArgument(
      "scan",
      QCoreApplication::translate("main",
                                  "A DICOM folder or file, a NIfTI, NRRD or MetaImage file, or a review. "
                                  "Without it, a synthetic phantom."),
      "[scan]");
  addReportOptions(parser);
  parser.addHelpOption();
  parser.addVersionOption();
  parser.process(application);
  const QStringList scans = parser.positionalArguments();
  if (scans.size() > 1) {
    std::cerr << qPrintable(QCoreApplication::translate("main", "Name one scan at most.")) << '\n';
    return EXIT_FAILURE;
  }

  if (parser.isSet("report")) {
    writeRequestedReport(parser, scans.value(0));
    return EXIT_SUCCESS;
  }

  // The scan is read while the window is being built.
  Workspace workspace(shippedNetworks());
  const bool review = scans.value(0).endsWith(QString::fromUtf8(kReviewExtension), Qt::CaseInsensitive) &&
                      QFileInfo(scans.front()).isFile();
  if (scans.empty()) {
    workspace.opener().openPhantom();
  } else if (!review) {
    workspace.opener().open(scans.front());
    exitIfFirstScanFails(workspace.opener());
  }
  theme::apply();
  MainWindow window(workspace);
  window.show();
  if (review) workspace.openScanOfReview(scans.front());
  workspace.arrivals().configure(NetworkSettings::load());
  return QApplication::exec();
}

}  // namespace
}  // namespace endplate

int main(int argc, char** argv) {
  endplate::useBundledData();
  // Idle OpenMP threads would spin for 200 ms, on cores that the slices need.
  if (!qEnvironmentVariableIsSet("KMP_BLOCKTIME")) qputenv("KMP_BLOCKTIME", "1");
  if (!endplate::needsDisplay(std::span(argv, argc))) qputenv("QT_QPA_PLATFORM", "offscreen");
  QApplication application(argc, argv);
  // Qt has just taken the user's locale, in which the C library may read "0.5" as 0.
  std::setlocale(LC_NUMERIC, "C");  // NOLINT(concurrency-mt-unsafe): no worker runs yet
  endplate::speakLanguageOf();
  QApplication::setOrganizationName("Endplate");
  QApplication::setApplicationName("Endplate");
  QApplication::setApplicationVersion(ENDPLATE_VERSION);
  try {
    return endplate::run(application);
  } catch (const std::exception& error) {
    std::cerr << qPrintable(endplate::describe(error)) << '\n';
    return EXIT_FAILURE;
  }
}
