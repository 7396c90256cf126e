#include "approaches/guessing/problem/lower_bound.h"

#include <algorithm>
#include <cmath>

#include "approaches/guessing/problem/rules.h"

namespace digitlab::guessing {

std::vector<double> MostSecretsWon(int size, Count count, int alphabet) {
  std::vector<double> most = {0};
  while (most.back() < std::pow(alphabet, size)) {
    double won = 1;  // The reply 0.
    for (int reply = 1; reply < alphabet; ++reply) {
      const double neighbours = std::pow(2 * reply + 1, size) - std::pow(2 * reply - 1, size);
      won += count == Count::kFewNeighbours ? std::min(most.back(), neighbours) : most.back();
    }
    most.push_back(won);
  }
  return most;
}

int QueriesByCounting(int size, Count count) {
  return static_cast<int>(MostSecretsWon(size, count).size()) - 1;
}

int QueriesByPinning(int size) {
  double score = 2 * std::pow(std::sqrt(6), size - 1);
  int queries = 1;  // The winning one.
  while (score > 1) {
    score /= 2;
    ++queries;
  }
  return queries;
}

int LowerBound(int size) {
  return std::max(QueriesByCounting(size, Count::kFewNeighbours), QueriesByPinning(size));
}

}  // namespace digitlab::guessing
