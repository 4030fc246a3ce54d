#include "inference/evaluation/rank_correlation.h"

#include <Eigen/Core>

namespace endplate {
namespace {

Eigen::VectorXd centredRanks(const std::vector<double>& values) {
  Eigen::VectorXd ranks = Eigen::VectorXd::Zero(std::ssize(values));
  for (Eigen::Index n = 0; n < ranks.size(); ++n) {
    for (const double other : values)
      ranks[n] += static_cast<int>(other < values[n]) - static_cast<int>(other > values[n]);
  }
  return ranks;
}

}  // namespace

double rankCorrelation(const std::vector<double>& first, const std::vector<double>& second) {
  return centredRanks(first).normalized().dot(centredRanks(second).normalized());
}

}  // namespace endplate
