#pragma once

#include <string>

#include "inference/evaluation/scoring.h"

namespace endplate {

/// A Markdown table with a row for each measure, and a column for all vertebrae and for each region.
std::string scoreTable(const std::vector<ScanScore>& scans);

/// One line for each vertebra of a scan.
std::string scoreLines(const ScanScore& scan);

}  // namespace endplate
