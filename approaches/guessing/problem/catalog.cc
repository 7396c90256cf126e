// The guessing problem, and its strategies from the obvious to the best.
#include <array>

#include "approaches/entry_points.h"
#include "approaches/guessing/problem/adversary.h"
#include "approaches/guessing/problem/knowledge.h"
#include "approaches/guessing/problem/play/play.h"
#include "approaches/guessing/problem/play/protocol.h"
#include "approaches/guessing/problem/rules.h"
#include "approaches/guessing/problem/shapes.h"
#include "approaches/guessing/problem/steps/digit_grid.h"
#include "approaches/guessing/problem/steps/frames.h"

namespace digitlab::guessing {
namespace {

int EnumerateBound(int k) { return k == 0 ? 1 : 10 * EnumerateBound(k - 1); }

// A test plays every secret, and checks that these are the longest games.
int MinimaxBound(int k) { return std::array{2, 4, 6, 8, 11}.at(k - 1); }

// plans/blocks_test.cc derives this by walking every branch of the plan. In half queries: each full
// block, the short block, and a wide position that finds no partner. Then comes the winning query.
int BlocksBound(int k) { return (k / 5 * 16 + std::array{0, 4, 6, 10, 12}.at(k % 5) + 1) / 2 + 1; }

std::vector<Approach> Strategies() {
  return {
      {.name = "enumerate",
       .code = code::enumerate,
       .idea = "ask every string in turn",
       .cost = "10^K queries",
       .max_size = 4,
       .export_verdict = Verdict::kWA,  // It runs out of queries.
       .proved_bound = EnumerateBound},
      {.name = "yes-no",
       .code = code::yes_no,
       .idea = "ask whether one position holds one value",
       .cost = "9K + 1 queries",
       .max_size = kMaxDigits,
       .core = true,
       .export_verdict = Verdict::kWA,  // It runs out of queries in the last subtask.
       .proved_bound = [](int k) { return 9 * k + 1; }},
      {.name = "three-probe",
       .code = code::three_probe,
       .idea = "measure each position from 0 and from 9, then settle 4 against 5",
       .cost = "3K + 1 queries",
       .max_size = kMaxDigits,
       .core = true,
       .proved_bound = [](int k) { return 3 * k + 1; }},
      {.name = "two-pass",
       .code = code::two_pass,
       .idea = "a pass with 0 lowers the floor; a pass with 9 reads the rest",
       .cost = "2K + 1 queries",
       .max_size = kMaxDigits,
       .core = true,
       .best_from = 1,
       .proved_bound = [](int k) { return 2 * k + 1; }},
      {.name = "minimax",
       .code = code::minimax,
       .idea = "keep every candidate, and make the largest group small",
       .cost = "few queries, 10^K time",
       .max_size = 5,
       .export_verdict = Verdict::kWA,  // It gives up on a longer secret.
       .best_from = 1,
       .proved_bound = MinimaxBound},
      {.name = "exact",
       .code = code::exact,
       .idea = "search the game tree for a worst case that cannot be beaten",
       .cost = "2, 4 and 5 queries",
       .max_size = 3,
       .export_verdict = Verdict::kWA,  // It gives up on a longer secret.
       .best_from = 1,
       .proved_bound = LowerBound},
      {.name = "blocks",
       .code = code::blocks,
       .idea = "play five positions at once, by a plan that a search has found",
       .cost = "1.6K + 2 queries",
       .max_size = kMaxDigits,
       .core = true,
       .best_from = 4,
       .proved_bound = BlocksBound},
      {.name = "best-average",
       .code = code::best_average,
       .idea = "test old clues and new positions with one query, by a plan tuned for the mean",
       .cost = "2K + 5 queries, far fewer on average",
       .max_size = kMaxDigits,
       .proved_bound = [](int k) { return 2 * k + 5; }},
  };
}

}  // namespace

Problem Describe() {
  return {
      .name = "guessing",
      .folder = "approaches/guessing",
      .summary = "find a secret of K digits, told only the largest difference at any position",
      .min_size = 1,
      .max_size = kMaxDigits,
      .size_name = "K",
      .max_drawn_size = kMaxDrawnDigits,
      .samples = {{{3, 6}, {}, "the original sample"},
                  {{0, 0, 7}, {}, "a secret may start with zeros"},
                  {{4, 5, 9}, {}, "a far digit drowns the near ones"}},
      .shapes = SecretShapes(),
      .approaches = Strategies(),
      .default_export = "three-probe",
      .subtasks = Subtasks(),
      .interactive = InteractiveRules{.query_limit = kQueryLimit,
                                      .lower_bound = LowerBound,
                                      .referee = MakeReferee,
                                      .adversary = MakeAdversary,
                                      .adversary_for = MakeAdversaryFor,
                                      .bits_left = BitsLeftByTurn,
                                      .solve = SpeakProtocol,
                                      .play = PlayAtTerminal,
                                      .frames = GameFrames},
  };
}

}  // namespace digitlab::guessing
