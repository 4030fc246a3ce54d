#include "app/cli/scan_options.h"

#include <QStringList>

#include "ui/text/wording.h"

namespace endplate {

void ScanOptions::addTo(CLI::App& app) {
  app.add_option("SCAN", path,
                 Cli::tr("A DICOM folder or file, or a NIfTI, NRRD or MetaImage file").toStdString())
      ->required();
  app.add_option("--series", series, Cli::tr("Which series to open, numbered as by \"info\"").toStdString())
      ->option_text("N");
}

Scan ScanOptions::load(const Work& work) const {
  const std::vector<Series> list = listSeries(path, work);
  const Series* chosen = nullptr;
  try {
    chosen = &chooseSeries(list, series);
  } catch (const IoError& error) {
    if (list.size() == 1) throw;
    for (const Series& entry : list) printNote(summaryOf(entry));
    if (error.problem.code == Problem::Code::ChooseSeries) printNote(Cli::tr("Choose one with --series N."));
    throw;
  }
  return loadSeries(*chosen, work);
}

void addReplaceFlag(CLI::App& app, IfExists& ifExists) {
  app.add_flag_callback(
      "--replace", [&ifExists] { ifExists = IfExists::Replace; },
      Cli::tr("Replace files that are already there").toStdString());
}

QString summaryOf(const Series& series) {
  const ScanInfo& info = series.info;
  QStringList about;
  for (const std::string& text :
       {info.patientName, info.patientId, info.time, info.modality, info.description}) {
    if (!text.empty()) about << QString::fromStdString(text);
  }
  if (info.synthetic) about << Cli::tr("synthetic");
  QStringList lines = {Cli::tr("Series %1: %2").arg(QString::number(series.number), about.join(" | "))};
  if (series.problem) {
    lines << Cli::tr("Cannot be opened. %1").arg(describe(*series.problem));
  } else {
    lines << Cli::tr("%1 × %2 × %3 voxels of %4 × %5 × %6 mm")
                 .arg(series.grid.size.x())
                 .arg(series.grid.size.y())
                 .arg(series.grid.size.z())
                 .arg(series.grid.spacing.x(), 0, 'g', 4)
                 .arg(series.grid.spacing.y(), 0, 'g', 4)
                 .arg(series.grid.spacing.z(), 0, 'g', 4);
  }
  for (const ScanFinding& finding : series.findings) lines << describe(finding);
  return lines.join("\n    ");
}

void printWarnings(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings)
    printNote(Cli::tr("Warning: %1").arg(QString::fromStdString(warning)));
}

}  // namespace endplate
