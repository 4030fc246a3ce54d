#pragma once

#include "core/io/if_exists.h"
#include "core/io/scan.h"
#include "core/spine/review.h"

class QByteArray;

namespace endplate {

struct ReportOptions {
  /// Leaves out the patient's name and ID, and the scan's time and description.
  bool anonymous = false;
};

/// A PDF with each level's three planes, each screw's pictures and grade, and what was confirmed.
/// Needs a QGuiApplication for its fonts, but may run on any thread.
QByteArray makeReport(const Scan& scan, const Review& review, const ReportOptions& options,
                      const Work& work = {});

/// A failure leaves no partial file.
void writeReport(const Scan& scan, const Review& review, const ReportOptions& options,
                 const std::filesystem::path& file, IfExists ifExists, const Work& work = {});

}  // namespace endplate
