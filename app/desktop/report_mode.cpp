#include "app/desktop/report_mode.h"

#include "core/io/review_store.h"
#include "ui/report/report.h"
#include "ui/text/wording.h"

namespace endplate {
namespace {

class ReportMode {
  Q_DECLARE_TR_FUNCTIONS(ReportMode)
};

}  // namespace

void addReportOptions(QCommandLineParser& parser) {
  parser.addOptions({
      {"report", ReportMode::tr("Write a PDF report instead of opening a window."), "file"},
      {"review", ReportMode::tr("For a report: the scan's review."), "file"},
      {"series", ReportMode::tr("For a report: the series, as endplate-cli info numbers it."), "number"},
      {"anonymous", ReportMode::tr("For a report: leave out the patient's identity.")},
      {"replace", ReportMode::tr("For a report: replace the file if it is there.")},
  });
}

void writeRequestedReport(const QCommandLineParser& parser, const QString& scanPath) {
  if (scanPath.isEmpty() || !parser.isSet("review")) {
    throw std::invalid_argument(ReportMode::tr("A report needs a scan and its review.").toStdString());
  }
  const auto number = parser.isSet("series") ? std::optional(parser.value("series").toInt()) : std::nullopt;
  const Scan scan = loadScan(toPath(scanPath), number);
  writeReport(scan, readReviewFile(toPath(parser.value("review")), scan.identity),
              {.anonymous = parser.isSet("anonymous")}, toPath(parser.value("report")),
              parser.isSet("replace") ? IfExists::Replace : IfExists::Refuse);
}

}  // namespace endplate
