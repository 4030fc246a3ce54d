#pragma once

#include <vector>

namespace endplate {

/// Spearman's correlation of two equally long lists; ties share their mean rank.
double rankCorrelation(const std::vector<double>& first, const std::vector<double>& second);

}  // namespace endplate
