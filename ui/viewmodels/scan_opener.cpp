#include "ui/viewmodels/scan_opener.h"

#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>

#include "core/io/dicom_writer.h"
#include "core/simulation/phantom/phantom.h"
#include "ui/text/wording.h"

namespace endplate {
namespace {

constexpr auto kRecentKey = "v1/recentScans";
constexpr auto kPathsKey = "v1/recentScansByIdentity";

void remember(const QString& path, const std::string& identity) {
  QStringList recent = ScanOpener::recentScans();
  recent.removeAll(path);
  recent.prepend(path);
  recent = recent.mid(0, ScanOpener::kRecentScans);
  QSettings settings;
  settings.setValue(kRecentKey, recent);
  // A path may hold a patient's name, so none is kept that the menu does not show.
  QVariantMap paths = settings.value(kPathsKey).toMap();
  paths[QString::fromStdString(identity)] = path;
  paths.removeIf([&](QVariantMap::iterator entry) { return !recent.contains(entry.value().toString()); });
  settings.setValue(kPathsKey, paths);
}

QString absolutePathOf(const Series& series) { return QFileInfo(series.info.path).absoluteFilePath(); }

/// DICOM exports read the source images again, so the folder lives as long as the scan.
struct TemporaryScan {
  QTemporaryDir folder;
  Scan scan;
};

}  // namespace

ScanOpener::ScanOpener() { connect(&job_, &Job::failed, this, &ScanOpener::failed); }

void ScanOpener::open(const QString& path) {
  job_.start(tr("Reading the scan…"), [this, path](const Work& work) -> Job::Delivery {
    std::vector<Series> list = listSeries(toPath(path), work.part(0, 0.3));
    if (std::ranges::count_if(list, [](const Series& series) { return !series.problem; }) > 1) {
      return [this, list = std::move(list)] { Q_EMIT choiceNeeded(list); };
    }
    if (list.size() > 1 && list.front().problem) {
      return [this, path, list = std::move(list)] {
        Q_EMIT failed(describe(Problem{.code = Problem::Code::NoVolume,
                                       .file = toPath(path),
                                       .numbers = {static_cast<double>(list.size())}}));
        Q_EMIT choiceNeeded(list);
      };
    }
    const Series& series = chooseSeries(list);
    return announce(std::make_shared<const Scan>(loadSeries(series, work.part(0.3, 1))),
                    absolutePathOf(series));
  });
}

void ScanOpener::openSeries(const Series& series) {
  job_.start(tr("Reading the scan…"), [this, series](const Work& work) {
    return announce(std::make_shared<const Scan>(loadSeries(series, work)), absolutePathOf(series));
  });
}

void ScanOpener::openPhantom() {
  job_.start(tr("Making the synthetic phantom…"), [this](const Work& work) {
    const auto temporary = std::make_shared<TemporaryScan>();
    if (!temporary->folder.isValid()) {
      failWith(Problem::Code::CannotWrite, toPath(QDir::tempPath()),
               temporary->folder.errorString().toStdString());
    }
    const std::filesystem::path folder = toPath(temporary->folder.filePath("phantom"));
    const Phantom phantom = makePhantom();
    writeDicomSeries(renderCt(phantom, gridAround(phantom)), folder, {.description = "Built-in phantom"},
                     IfExists::Refuse, work.part(0.5, 0.9));
    temporary->scan = loadScan(folder, {}, work.part(0.9, 1));
    return announce({temporary, &temporary->scan}, {});
  });
}

Job::Delivery ScanOpener::announce(std::shared_ptr<const Scan> scan, const QString& recent) {
  if (!recent.isEmpty()) remember(recent, scan->identity);
  const GreyWindow window = boneWindowOf(scan->volume);
  return [this, scan = std::move(scan), window] { Q_EMIT opened(scan, window); };
}

QStringList ScanOpener::recentScans() { return QSettings().value(kRecentKey).toStringList(); }

QString ScanOpener::recentPathOf(const std::string& identity) {
  return QSettings().value(kPathsKey).toMap().value(QString::fromStdString(identity)).toString();
}

void ScanOpener::forgetRecentScans() {
  for (const char* key : {kRecentKey, kPathsKey}) QSettings().remove(key);
}

}  // namespace endplate
