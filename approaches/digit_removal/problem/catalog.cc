#include "approaches/digit_removal/problem/digit_removal.h"
#include "approaches/entry_points.h"

namespace digitlab::digit_removal {
namespace {

std::vector<Approach> Ladder() {
  // clang-format off
  return {
      {.name = "string", .code = code::string, .idea = "spell it, erase a character, read it back", .cost = "O(n·d)", .max_size = kMaxCount, .core = true},
      {.name = "arithmetic", .code = code::arithmetic, .idea = "cut round the digit with / and %", .cost = "O(n·d)", .max_size = kMaxCount, .core = true},
      {.name = "power-table", .code = code::power_table, .idea = "tables in place of both loops", .cost = "O(n)", .max_size = kMaxCount},
      {.name = "simd", .code = code::simd, .idea = "a whole vector of numbers at once", .cost = "O(n)", .max_size = kMaxCount, .core = true, .export_verdict = std::nullopt, .best_from = 0},
      {.name = "simd-threads", .code = code::simd_threads, .idea = "the same, on every core", .cost = "O(n)", .max_size = kMaxCount, .export_verdict = std::nullopt, .threaded = true},
      {.name = "text-splice", .code = code::text_splice, .idea = "copy the text round the digit", .cost = "O(n)", .max_size = kMaxCount, .export_verdict = std::nullopt, .best_from = 0},
  };
  // clang-format on
}

}  // namespace

Problem Describe() {
  return {
      .name = "digit-removal",
      .original_name = "test2",
      .folder = "approaches/digit_removal",
      .summary = "remove one digit from each number, a place further left each time",
      .min_size = 1,
      .max_size = kStatementMaxCount,
      .size_name = "n",
      .original_limits = {.seconds = 0.1, .memory_mb = 2, .stack_mb = 1},
      .max_drawn_size = 16,
      .samples = {{{95020, 1023, 27, 94512}, {9502, 103, 2, 9512}, "the original sample"},
                  {{10, 10, 105}, {1, 0, 5}, "a result is a number, so it has no leading zero"},
                  {{99, 99, 100}, {9, 9, 0}, "when only zeros remain, the result is 0"}},
      .shapes = Shapes(),
      .approaches = Ladder(),
      .default_export = "arithmetic",
      .batch =
          BatchRules{
              .statement = {1, kStatementMaxCount, kMinDigits, kMaxDigits},
              .relaxed = {1, kMaxCount, kMinDigits, kMaxDigits},
              .reference = Reference,
              .simpler_values = SimplerValues,
              .frames = Frames,
              .baseline = "string",
              .targets = {{"simd", "string", kStatementMaxCount, 50, 100},
                          {"", "arithmetic", 10'000'000, 26, 50}},
              .period = 2520,  // Every length divides it, so the places start again.
          },
  };
}

}  // namespace digitlab::digit_removal
