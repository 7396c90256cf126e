#include "approaches/bosumflat/problem/bosumflat.h"
#include "approaches/entry_points.h"

namespace digitlab::bosumflat {
namespace {

std::string SecondDigitObjection(Number value) {
  if (value / 1'000'000 % 10 != 0) return "";
  return "has 0 as its second digit, which the statement does not allow";
}

std::vector<Approach> Ladder() {
  // clang-format off
  return {
      {.name = "nested-loops", .code = code::nested_loops, .idea = "test every pair", .cost = "O(N²)", .max_size = 50'000, .core = true},
      {.name = "pairs", .code = code::pairs, .idea = "every pair, with no branch", .cost = "O(N²)", .max_size = 100'000, .core = true},
      {.name = "pairs-simd", .code = code::pairs_simd, .idea = "every pair, a vector at a time", .cost = "O(N²)", .max_size = 500'000, .export_verdict = std::nullopt, .best_from = 0},
      {.name = "merge-count", .code = code::merge_count, .idea = "count while merge sorting", .cost = "O(N log N)", .max_size = kMaxCount},
      {.name = "buckets", .code = code::buckets, .idea = "sort, sweep, count in buckets of a hundred", .cost = "O(N log N + N√V)", .max_size = kMaxCount},
      {.name = "sort-fenwick", .code = code::sort_fenwick, .idea = "sort, sweep, count in a binary indexed tree", .cost = "O(N log N)", .max_size = kMaxCount, .core = true},
      {.name = "counting-fenwick", .code = code::counting_fenwick, .idea = "the same sweep after a counting sort", .cost = "O(N log V + V)", .max_size = kMaxCount},
      {.name = "prefix-grid", .code = code::prefix_grid, .idea = "a table of every possible answer", .cost = "O(N + V²)", .max_size = kMaxCount, .export_verdict = Verdict::kMLE},
      {.name = "wide-tree", .code = code::wide_tree, .idea = "a shallow tree, updated with vector adds", .cost = "O(N + V)", .max_size = kMaxCount, .core = true, .export_verdict = std::nullopt, .best_from = 600},
      {.name = "histogram-sweep", .code = code::histogram_sweep, .idea = "no tree: one suffix sum for each step", .cost = "O(N + V²)", .max_size = kMaxCount},
      {.name = "strips", .code = code::strips, .idea = "one sum for fifteen steps, in the cache", .cost = "O(N + V²)", .max_size = kMaxCount, .export_verdict = std::nullopt},
      {.name = "strips-threads", .code = code::strips_threads, .idea = "the same, on every core", .cost = "O(N + V²)", .max_size = kMaxCount, .export_verdict = std::nullopt, .best_from = 600'000, .threaded = true},
  };
  // clang-format on
}

}  // namespace

Problem Describe() {
  return {
      .name = "bosumflat",
      .original_name = "bosumflat",
      .folder = "approaches/bosumflat",
      .summary = "for each number, count the others that make it sulk",
      .min_size = kStatementMinCount,
      .max_size = kStatementMaxCount,
      .size_name = "N",
      .original_limits = {.seconds = 0.1, .memory_mb = 2, .stack_mb = 1},
      .max_drawn_size = 12,
      .samples = {{{15629013, 29032000, 19970808, 33331111, 86000000},
                   {3, 4, 4, 3, 2},
                   "the original sample; a number never counts itself"},
                  {{12121212, 12121212}, {1, 1}, "equal numbers count each other"},
                  {{11111111, 11111111}, {0, 0}, "both comparisons are strict"}},
      .shapes = Shapes(),
      .approaches = Ladder(),
      .default_export = "sort-fenwick",
      .batch =
          BatchRules{
              .statement = {kStatementMinCount, kStatementMaxCount, kDigits, kDigits,
                            SecondDigitObjection},
              .relaxed = {1, kMaxCount, kDigits, kDigits},
              .reference = Reference,
              .simpler_values = SimplerValues,
              .frames = Frames,
              .baseline = "sort-fenwick",
              .targets = {{"wide-tree", "sort-fenwick", kStatementMaxCount, 8, 15},
                          {"histogram-sweep", "sort-fenwick", 10'000'000, 8, 30},
                          {"strips", "sort-fenwick", 10'000'000, 15, 30},
                          {"strips-threads", "sort-fenwick", 10'000'000, 20, 50},
                          {"", "sort-fenwick", 10'000'000, 15, 30}},
          },
  };
}

}  // namespace digitlab::bosumflat
