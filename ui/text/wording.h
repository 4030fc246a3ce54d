#pragma once

#include <QString>

#include "core/io/scan.h"
#include "core/spine/spine.h"

namespace endplate {

struct SkippedReview;

/// Whole sentences in the user's language. A problem's text starts with its file.
QString describe(const Problem& problem);
/// The cause alone, for a list that shows the file or series beside it.
QString causeOf(const Problem& problem);
QString describe(const ScanFinding& finding);
QString describe(const SpineFinding& finding);
QString describe(const SkippedReview& skipped);
/// For any exception: an IoError's problem, a lack of memory, or else its own message.
QString describe(const std::exception& error);

/// Every finding of both, and that the scan is synthetic if it is, in UTF-8.
std::vector<std::string> warningsOf(const Scan& scan, const Spine& spine);

inline QString toQString(const std::filesystem::path& path) {
  return QString::fromStdU16String(path.u16string());
}
inline std::filesystem::path toPath(const QString& text) { return text.toStdU16String(); }

}  // namespace endplate
