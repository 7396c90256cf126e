// Counting the queries of a strategy for an interactive problem.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "bench/measure/contenders/contender.h"
#include "common/problem.h"

namespace digitlab {

// Which games to play. Every strategy meets the same secrets, in the same order.
struct Fixtures {
  const Shape* shape = nullptr;  // Game i has the secret that `gen` prints for `seed + i`.
  std::uint64_t seed = 1;
  int games = 1;
  double seconds = 0;       // A slow strategy plays fewer games, though always one.
  int games_per_shape = 0;  // On each of the other shapes.
  int games_with_bits = 0;  // How many of the games give the curve of bits left.
  bool adversary = false;
  bool rehearsals = true;  // Whether the adversary may try the strategy out first.
  std::string secret;      // If set, the one secret to play, in place of `shape`.
};

// A game that is not won, or that breaks the proved bound, makes it a failure.
GameMeasurement PlayFixtures(const Problem& problem, Contender& strategy, std::size_t size,
                             const Fixtures& fixtures);

// Adds the game against the adversary to a row that is right so far. The adversary may also hold
// the worst secret seen, so it never does less than that.
void PlayAdversary(const Problem& problem, Contender& strategy, bool rehearse,
                   GameMeasurement& row);

// A subtask's points go to a strategy that played at its largest size, and stayed within the limit
// on every fixed secret of its sizes.
int SubtaskPoints(const Problem& problem, const std::string& strategy,
                  const std::vector<GameMeasurement>& measurements);

}  // namespace digitlab
