#pragma once

#include <string>

#include "inference/evaluation/scoring.h"
#include "inference/evaluation/stability.h"

namespace endplate {

struct MethodScores {
  std::string method;
  std::vector<ScanScore> scans;
  double planeSeconds = 0;  ///< For all those scans together.
  double maskSeconds = 0;
};

/// A Markdown table with a row for each measure. Each method has a column for all vertebrae and one for
/// each region.
std::string scoreTable(const std::vector<MethodScores>& methods);

/// A row for each disturbance, given with its result on every scan.
std::string stabilityTable(const std::map<std::string, std::vector<Stability>>& results);

struct JudgedVertebra {
  VertebraScore score;
  double disagreement = 0;
};

/// How well the second opinion, and the first method's own confidence, tell its poor results.
std::string secondOpinionTable(const std::vector<JudgedVertebra>& judged);

/// One line for each vertebra of a scan.
std::string scoreLines(const ScanScore& scan);

}  // namespace endplate
