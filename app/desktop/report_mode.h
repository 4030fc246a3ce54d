#pragma once

#include <QCommandLineParser>

namespace endplate {

/// `endplate --report` writes a review's PDF and shows no window. endplate-cli runs it for its own
/// reports, since drawing text needs libraries that would slow every start of that program.
void addReportOptions(QCommandLineParser& parser);

/// Throws what the readers and the writer throw.
void writeRequestedReport(const QCommandLineParser& parser, const QString& scanPath);

}  // namespace endplate
