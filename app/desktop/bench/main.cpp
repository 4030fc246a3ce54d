#include <QApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>
#include <clocale>
#include <fstream>
#include <iostream>

#include "app/desktop/bench/stock_views.h"
#include "app/desktop/networks.h"
#include "core/execution/stopwatch.h"
#include "ui/text/wording.h"
#include "ui/viewmodels/workspace.h"
#include "ui/views/main_window.h"
#include "ui/views/slice_view.h"
#include "ui/views/spine_view.h"
#include "ui/views/theme.h"

namespace endplate {
namespace {

constexpr auto kFirstPicture = "--until-first-picture";

void print(const char* what, const QString& result) {
  std::cout << qPrintable(QString(what).leftJustified(40) + result) << '\n' << std::flush;
}

QString milliseconds(double seconds) { return QString("%1 ms").arg(seconds * 1000, 0, 'f', 1); }

double medianOf(int count, const std::function<double(int)>& measure) {
  std::vector<double> values(count);
  for (int n = 0; n < count; ++n) values[n] = measure(n);
  std::ranges::sort(values);
  return values[values.size() / 2];
}

double residentMebibytes() {
  std::ifstream status("/proc/self/status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("VmRSS:")) return std::stod(line.substr(6)) / 1024;
  }
  return 0;
}

/// The real window, driven as a user would drive it.
class Bench {
 public:
  explicit Bench(QString path) : path_(std::move(path)), workspace_(timedNetworks()) {
    QObject::connect(&workspace_, &Workspace::alerted, [this](const QString& message) { alert_ = message; });
    workspace_.opener().open(path_);
    theme::apply();
    window_.emplace(workspace_);
    window_->show();
    slices_ = window_->findChildren<SliceView*>();
  }

  void untilFirstPicture() {
    waitFor([this] { return workspace_.scan() != nullptr; });
    window_->repaint();
    std::cout << '\n' << std::flush;
  }

  void run(const QDir& scratch) {
    waitFor([this] { return workspace_.scan() != nullptr; });
    print("Longest pause, first analysis", milliseconds(settle()));
    if (workspace_.document().spine().vertebrae.size() < 2)
      throw std::runtime_error("The scan needs two vertebrae.");
    const auto reopen = [&] {
      workspace_.keeper().flush();
      QDir(scratch.filePath("data")).removeRecursively();
      workspace_.opener().open(path_);
      return settle();
    };
    print("Longest pause, loading and analysis", milliseconds(reopen()));
    workspace_.exporter().start(workspace_.scan(), workspace_.document().review(), scratch.filePath("export"),
                                {});
    print("Longest pause, export", milliseconds(settle()));
    Exporter::setParentFolder(scratch.path());
    const Stopwatch report;
    workspace_.exporter().startReport(workspace_.scan(), workspace_.document().review(), true);
    waitFor([this] { return workspace_.canExport(); });
    print("Report", milliseconds(report.seconds()));
    const Stopwatch restoring;
    workspace_.opener().open(path_);
    waitFor([this] { return !workspace_.opener().job().running() && workspace_.canEdit(); });
    print("The scan again, with its review", milliseconds(restoring.seconds()));
    settle();
    compareSlices();
    correct();
    cancel();
    growth("Memory over 1,000 clicks", 1000, [this](int n) { click(n); });
    growth("Memory over 20 scans", 20, [&](int) { reopen(); });
  }

 private:
  AnalysisFunctions timedNetworks() {
    AnalysisFunctions functions = shippedNetworks();
    functions.segment = [this, segment = functions.segment](auto&&... arguments) {
      segmenting_ = true;
      const auto done = qScopeGuard([this] { segmenting_ = false; });
      return segment(arguments...);
    };
    return functions;
  }

  /// Returns the longest time for which the event loop did not come round.
  double waitFor(const std::function<bool()>& done) {
    QTimer tick;
    tick.setTimerType(Qt::PreciseTimer);
    tick.start(1);
    double longest = 0;
    for (Stopwatch stopwatch; !done(); longest = std::max(longest, stopwatch.lap())) {
      QApplication::processEvents(QEventLoop::WaitForMoreEvents);
      if (!alert_.isEmpty()) throw std::runtime_error(alert_.toStdString());
    }
    return longest;
  }

  double settle() {
    const auto* spine = window_->findChild<SpineView*>();
    return waitFor([&] {
      return std::ranges::none_of(workspace_.jobs(), &Job::running) && !slices_.front()->snapping() &&
             spine->upToDate();
    });
  }

  double click(int n) {
    const std::vector<Vertebra>& all = workspace_.document().spine().vertebrae;
    const Stopwatch stopwatch;
    workspace_.goTo(Stop::vertebra(all[n % all.size()].id));
    QApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    const double seconds = stopwatch.seconds();
    QApplication::processEvents();
    return seconds;
  }

  void compareSlices() {
    StockViews stock(workspace_.scan()->volume, workspace_.navigator().window());
    const auto compare = [&](const char* what, const QList<SliceView*>& changed,
                             const std::function<double(int)>& ours) {
      std::vector<double> theirs;
      const double own = medianOf(31, [&](int n) {
        const double seconds = ours(n);
        settle();
        const Stopwatch stopwatch;
        for (const SliceView* view : changed) stock.draw(view->plane(), view->frame());
        theirs.push_back(stopwatch.seconds());
        return seconds;
      });
      const double baseline = medianOf(31, [&](int n) { return theirs[n]; });
      print(what, QString("%1; stock VTK %2; %3 times faster")
                      .arg(milliseconds(own), milliseconds(baseline))
                      .arg(baseline / own, 0, 'f', 1));
    };
    print("Pixels of each view",
          QString("%1 x %2").arg(slices_.front()->width()).arg(slices_.front()->height()));
    compare("Click to three repainted slices", slices_, [this](int n) { return click(n); });
    // Ours also moves the cross-hairs of the other two views, and draws outlines and lettering.
    compare("One scroll step", {slices_.front()}, [this](int n) {
      const Stopwatch stopwatch;
      workspace_.navigator().scroll(slices_.front()->plane(), n % 16 < 8 ? 1 : -1);
      QApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
      return stopwatch.seconds();
    });
    print("One frame of the 3D view", milliseconds(medianOf(15, [this](int n) {
            const Stopwatch stopwatch;
            workspace_.navigator().scroll(Plane::Axial, n % 2 == 0 ? 1 : -1);
            settle();
            return stopwatch.seconds();
          })));
  }

  void correct() {
    click(1);
    settle();
    print("Corrected centroid to its new mesh", milliseconds(medianOf(7, [this](int n) {
            const Stopwatch stopwatch;
            workspace_.nudge(Plane::Axial, Vec2(n % 2 == 0 ? 1 : -1, 0));
            settle();
            return stopwatch.seconds();
          })));
  }

  void cancel() {
    print("Cancel to idle workers", milliseconds(medianOf(5, [this](int n) {
            workspace_.analyser().analyse();
            waitFor([this] { return segmenting_.load(); });
            const Stopwatch head;
            waitFor([&] { return head.seconds() > 0.02 * (n + 1); });
            const Stopwatch stopwatch;
            workspace_.cancelWork();
            waitFor([this] { return !segmenting_; });
            return stopwatch.seconds();
          })));
    workspace_.analyser().analyse();
    settle();
  }

  /// After a tenth as many rounds to warm up.
  void growth(const char* what, int rounds, const std::function<void(int)>& round) {
    for (int n = 0; n < rounds / 10; ++n) round(n);
    settle();
    const double before = residentMebibytes();
    for (int n = 0; n < rounds; ++n) round(n);
    settle();
    print(what, QString("%1 to %2 MiB").arg(before, 0, 'f', 0).arg(residentMebibytes(), 0, 'f', 0));
  }

  QString path_;
  QString alert_;
  std::atomic<bool> segmenting_ = false;
  Workspace workspace_;
  std::optional<MainWindow> window_;
  QList<SliceView*> slices_;
};

void timeLaunch(const QString& path) {
  const double load = medianOf(5, [&](int) {
    const Stopwatch stopwatch;
    const Scan scan = loadScan(toPath(path));
    return stopwatch.seconds();
  });
  const double launch = medianOf(5, [&](int) {
    QProcess child;
    const Stopwatch stopwatch;
    child.start(QApplication::applicationFilePath(), {path, kFirstPicture});
    child.waitForReadyRead();
    const double seconds = stopwatch.seconds();
    child.waitForFinished();
    return seconds;
  });
  print("Launch to first slices",
        QString("%1; loading alone %2").arg(milliseconds(launch), milliseconds(load)));
}

}  // namespace
}  // namespace endplate

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  std::setlocale(LC_NUMERIC, "C");  // NOLINT(concurrency-mt-unsafe): no worker runs yet
  const QStringList arguments = QApplication::arguments();
  if (arguments.size() < 2) {
    std::cerr << "Times the viewer on a scan with a spine. Usage: endplate-bench SCAN\n";
    return EXIT_FAILURE;
  }
  // The user's own settings and reviews stay out of it.
  const QTemporaryDir scratch;
  qputenv("XDG_CONFIG_HOME", scratch.filePath("config").toLocal8Bit());
  qputenv("XDG_DATA_HOME", scratch.filePath("data").toLocal8Bit());
  try {
    if (arguments.contains(endplate::kFirstPicture)) {
      endplate::Bench(arguments[1]).untilFirstPicture();
    } else {
      endplate::timeLaunch(arguments[1]);
      endplate::Bench(arguments[1]).run(scratch.path());
    }
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::cerr << qPrintable(endplate::describe(error)) << '\n';
    return EXIT_FAILURE;
  }
}
