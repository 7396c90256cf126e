// The arguments behind LowerBound. docs/guessing/lower-bound.md has their proofs.
#pragma once

#include <cstdint>
#include <vector>

namespace digitlab::guessing {

// The second keeps the limit of the first, and adds one.
enum class Count : std::uint8_t { kTenReplies, kFewNeighbours };

// Entry q is the most secrets that any strategy can win against within q queries. The last entry is
// the first that covers them all. A small `alphabet` makes a game that brute force can check.
std::vector<double> MostSecretsWon(int size, Count count, int alphabet = 10);

int QueriesByCounting(int size, Count count);

// How long a judge can make the game last, if it pins positions to two neighbouring digits.
int QueriesByPinning(int size);

}  // namespace digitlab::guessing
