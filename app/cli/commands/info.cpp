#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "app/cli/scan_options.h"
#include "ui/text/wording.h"

namespace endplate {
namespace {

struct Options {
  ScanOptions scan;
  bool json = false;
};

template <class Vector>
QJsonArray arrayOf(const Vector& vector) {
  return {vector.x(), vector.y(), vector.z()};
}

QJsonObject jsonOf(const Series& series) {
  const ScanInfo& info = series.info;
  QJsonObject entry = {{"number", series.number},
                       {"patient_name", QString::fromStdString(info.patientName)},
                       {"patient_id", QString::fromStdString(info.patientId)},
                       {"time", QString::fromStdString(info.time)},
                       {"modality", QString::fromStdString(info.modality)},
                       {"description", QString::fromStdString(info.description)},
                       {"synthetic", info.synthetic},
                       {"stored_size", arrayOf(series.size)},
                       {"opens", !series.problem}};
  if (series.problem) {
    entry["problem"] = describe(*series.problem);
    return entry;
  }
  const Grid& grid = series.grid;
  entry["size"] = arrayOf(grid.size);
  entry["spacing"] = arrayOf(grid.spacing);
  entry["origin"] = arrayOf(grid.origin);
  entry["axes"] = QJsonArray{arrayOf(grid.direction.col(0)), arrayOf(grid.direction.col(1)),
                             arrayOf(grid.direction.col(2))};
  QJsonArray warnings;
  for (const ScanFinding& finding : series.findings) warnings.append(describe(finding));
  entry["warnings"] = warnings;
  return entry;
}

void run(const Options& options, const Work& work) {
  const std::vector<Series> all = listSeries(options.scan.path, work);
  const std::vector<Series> list =
      options.scan.series ? std::vector{chooseSeries(all, options.scan.series)} : all;
  if (options.json) {
    QJsonArray entries;
    for (const Series& series : list) entries.append(jsonOf(series));
    const QJsonObject document = {{"format_version", 1}, {"coordinate_system", "LPS"}, {"series", entries}};
    print(QString::fromUtf8(QJsonDocument(document).toJson().trimmed()));
  } else {
    for (const Series& series : list) print(summaryOf(series));
  }
  if (list[0].problem) chooseSeries(list);  // Nothing can be opened; this throws the reason.
}

const Command kInfo("info", [](CLI::App& app) -> Action {
  const auto options = std::make_shared<Options>();
  app.description(Cli::tr("List the series in a file or folder, from their headers").toStdString());
  options->scan.addTo(app);
  app.add_flag("--json", options->json, Cli::tr("Print JSON").toStdString());
  return [options](const Work& work) { run(*options, work); };
});

}  // namespace
}  // namespace endplate
