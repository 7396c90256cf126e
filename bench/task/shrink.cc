#include "bench/task/shrink.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "absl/hash/hash.h"

namespace digitlab {
namespace {

// A person can work through an input of this size by hand.
constexpr std::size_t kHandSize = 10;

Numbers SimplerValues(const Problem& problem, Number value) {
  if (problem.batch)
    return problem.batch->simpler_values ? problem.batch->simpler_values(value) : Numbers();
  Numbers smaller_digits(value);
  std::iota(smaller_digits.begin(), smaller_digits.end(), 0);
  return smaller_digits;
}

class Shrinker {
 public:
  Shrinker(const Problem& problem, Numbers failing,
           const std::function<bool(const Numbers&)>& fails, int max_runs)
      : problem_(problem), best_(std::move(failing)), fails_(fails), runs_left_(max_runs) {}

  Numbers Run() && {
    CutTail();
    CutHead();
    TrySmallShapes();
    for (Numbers before; before != best_ && runs_left_ > 0;) {
      before = best_;
      DropPieces();
      if (best_ == before) SimplifyValues();
    }
    return std::move(best_);
  }

 private:
  bool Try(const Numbers& candidate) {
    if (runs_left_ <= 0 || candidate.size() < problem_.min_size || candidate == best_) return false;
    if (!tried_.insert(absl::Hash<Numbers>()(candidate)).second) return false;
    --runs_left_;
    if (!fails_(candidate)) return false;
    best_ = candidate;
    return true;
  }

  bool TryWithout(std::size_t start, std::size_t count) {
    Numbers candidate = best_;
    const auto first = candidate.begin() + static_cast<std::ptrdiff_t>(start);
    candidate.erase(first, first + static_cast<std::ptrdiff_t>(count));
    return Try(candidate);
  }

  // Bisects for the shortest start that fails. Every value keeps its position, which may matter.
  void CutTail() {
    for (std::size_t passing = problem_.min_size - 1; passing + 1 < best_.size();) {
      const std::size_t length = (passing + best_.size()) / 2;
      if (!TryWithout(length, best_.size() - length)) passing = length;
    }
  }

  // The last value is now the one that fails. If its position matters, some short run of the values
  // before it may give it an equivalent one.
  void CutHead() {
    for (std::size_t kept = 1; kept <= kHandSize && kept < best_.size(); ++kept) {
      TryWithout(0, best_.size() - kept);
    }
  }

  // Another kind of input may fail sooner than any part of this one.
  void TrySmallShapes() {
    for (const Shape& shape : problem_.shapes) {
      for (const std::size_t most : {kHandSize, problem_.max_size}) {
        const std::size_t size = std::min(most, best_.size() - 1);
        if (size >= problem_.min_size && Try(Generate(shape, size, 1))) CutTail();
      }
    }
  }

  // Halves, then quarters, and so on. At the end it tries every length, since a fault that depends
  // on a position may come back every third or seventh value.
  void DropPieces() {
    for (std::size_t count = best_.size() / 2; count > 0 && runs_left_ > 0;
         count = count > kHandSize ? std::max(count / 2, kHandSize) : count - 1) {
      for (std::size_t start = 0; start + count <= best_.size() && runs_left_ > 0;) {
        if (!TryWithout(start, count)) start += count;
      }
    }
  }

  // Equal values change together first, as the fault may lie in their being equal.
  void Simplify(std::size_t at) {
    const Number value = best_[at];
    for (const Number simpler : SimplerValues(problem_, value)) {
      Numbers all = best_;
      std::ranges::replace(all, value, simpler);
      Numbers one = best_;
      one[at] = simpler;
      if (Try(all) || Try(one)) return;
    }
  }

  // One step for each value in a round, so that the runs are shared out among them.
  void SimplifyValues() {
    for (std::size_t at = 0; at < best_.size() && runs_left_ > 0; ++at) Simplify(at);
  }

  const Problem& problem_;
  Numbers best_;
  const std::function<bool(const Numbers&)>& fails_;
  int runs_left_;
  std::set<std::size_t> tried_;
};

}  // namespace

Numbers Shrink(const Problem& problem, Numbers failing,
               const std::function<bool(const Numbers&)>& fails, int max_runs) {
  return Shrinker(problem, std::move(failing), fails, max_runs).Run();
}

}  // namespace digitlab
